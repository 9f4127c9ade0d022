package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.POP;

import org.objectweb.asm.Label;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.stage.Aggregation;
import org.rql4j.internal.stage.Counter;
import org.rql4j.internal.stage.Sorter;
import org.rql4j.internal.value.ListAccess;
import org.rql4j.internal.value.Visitor;

/** Writes a segment as one loop: each element, through the conditions, into the consumer. */
final class LoopEmitter {
  private final Bytecode code;
  private final StageSegment segment;
  private final Subject item;
  private final ValueEmitter values;
  private final Label stopped = new Label();

  LoopEmitter(Bytecode code, StageSegment segment) {
    this.code = code;
    this.segment = segment;
    item = new Subject(code, segment, null);
    values = new ValueEmitter(code, item);
  }

  void emit() {
    var exhausted = new Label();
    var loop = new ElementLoop(code, segment.access, code.elements, code.from);
    Bytecode.Local passed = code.local(int.class);
    loop.open(item, code.to, exhausted);
    code.jump(IFNULL, loop.next, item.value);
    if (segment.access == ListAccess.VALUES) {
      code.jump(IF_ACMPEQ, loop.next, item.value, code.constant(Missing.VALUE, Object.class));
    }
    for (Node condition : segment.conditions) {
      var holds = new Label();
      new ConditionEmitter(code, item).emit(condition, Exits.passOr(holds, loop.next));
      code.place(holds);
    }
    if (segment.consumer instanceof Counter) {
      passed.increment(1);
    } else if (segment.consumer instanceof Aggregation aggregation) {
      values.feed(aggregation.aggregator(), aggregation.operand());
    } else {
      handOver(loop.next);
    }
    loop.close();
    code.place(exhausted);
    if (segment.consumer instanceof Counter counter) {
      code.call(Counter.class, "add", code.part(counter, Counter.class), code.op(I2L, passed))
          .push();
    }
    code.settleCredit();
    code.sightings.report();
    code.op(IRETURN, code.from).push();
    code.place(stopped);
    loop.dropScratch();
    code.from.set(code.of(Accelerator.Loop.STOPPED));
    code.jump(exhausted);
  }

  private void handOver(Label next) {
    if (segment.fromSource) {
      Operand cursor = code.part(segment.run.cursor(), Cursor.class);
      code.setField(Cursor.class, cursor, "position", int.class, code.from);
    }
    Node operand = segment.operand;
    Class<?> type = operand == null ? Visitor.class : segment.consumer.getClass();
    Operand consumer = code.part(segment.consumer, type);
    Operand more;
    if (operand == null) {
      more = code.metered(type, "accept", consumer, item.value);
    } else if (segment.consumer instanceof Sorter) {
      Unboxed key = values.number(operand);
      var boxed = new Label();
      key.jumpIfBoxed(boxed);
      code.op(POP, code.metered(type, "offer", consumer, item.value, key.form, key.number)).push();
      code.jump(next);
      code.place(boxed);
      more = code.metered(type, "offer", consumer, item.value, key.box());
    } else {
      more = code.metered(type, "offer", consumer, item.value, values.object(operand));
    }
    code.jump(IFEQ, stopped, more);
  }
}
