package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IRETURN;

import org.objectweb.asm.Label;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.stage.Aggregation;
import org.rql4j.internal.stage.Counter;
import org.rql4j.internal.stage.Grouping;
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
      handOver(loop);
    }
    loop.close();
    code.place(exhausted);
    if (segment.consumer instanceof Counter counter) {
      code.call(Counter.class, "add", code.part(counter, Counter.class), code.op(I2L, passed))
          .push();
    }
    code.settleCredit();
    code.sightings.store();
    code.op(IRETURN, code.from).push();
    code.place(stopped);
    loop.dropScratch();
    code.from.set(code.of(Accelerator.Loop.STOPPED));
    code.jump(exhausted);
  }

  /** Sorting and grouping settle most items without a call, and so keep the loop in registers. */
  private void handOver(ElementLoop loop) {
    Node operand = segment.operand;
    Class<?> type = operand == null ? Visitor.class : segment.consumer.getClass();
    Operand consumer = code.part(segment.consumer, type);
    if (operand == null) {
      pass(loop, code.metered(type, "accept", consumer, item.value));
      return;
    }
    Operand key;
    if (segment.consumer instanceof Sorter) {
      Unboxed number = values.number(operand);
      var boxed = new Label();
      code.jump(IFNE, loop.next, code.call(type, "dismiss", consumer, number.form, number.number));
      number.jumpIfBoxed(boxed);
      pass(loop, code.metered(type, "offer", consumer, item.value, number.form, number.number));
      code.place(boxed);
      key = number.box();
    } else {
      key = values.object(operand);
    }
    if (segment.consumer instanceof Grouping) {
      code.jump(IFNE, loop.next, code.call(type, "tally", consumer, key));
    }
    pass(loop, code.metered(type, "offer", consumer, item.value, key));
  }

  private void pass(ElementLoop loop, Operand wantsMore) {
    if (segment.fromSource) {
      Operand cursor = code.part(segment.run.cursor(), Cursor.class);
      code.setField(Cursor.class, cursor, "position", int.class, code.from);
    }
    code.jump(IFEQ, stopped, wantsMore);
    loop.repeat();
  }
}
