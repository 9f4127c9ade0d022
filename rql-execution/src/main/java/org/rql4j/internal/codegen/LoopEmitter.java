package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IRETURN;

import java.util.List;
import org.objectweb.asm.Label;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.stage.Accumulation;
import org.rql4j.internal.stage.Counter;
import org.rql4j.internal.stage.Expansion;
import org.rql4j.internal.stage.Filter;
import org.rql4j.internal.stage.Grouping;
import org.rql4j.internal.stage.Indexer;
import org.rql4j.internal.stage.Projection;
import org.rql4j.internal.stage.Sink;
import org.rql4j.internal.stage.Sorter;
import org.rql4j.internal.value.HostIterator;
import org.rql4j.internal.value.ListAccess;
import org.rql4j.internal.value.Visitor;

/** Writes a segment as one loop: each element, through the stages, into the consumer. */
final class LoopEmitter {
  private final Bytecode code;
  private final StageSegment segment;
  private final Label stopped = new Label();

  /** How many items have reached a consumer that only counts. */
  private final Bytecode.Local passed;

  LoopEmitter(Bytecode code, StageSegment segment) {
    this.code = code;
    this.segment = segment;
    passed = code.local(int.class);
  }

  void emit() {
    var exhausted = new Label();
    ElementLoop loop = outerLoop();
    var item = new Subject(code, segment, null, ElementLoop.elementType(segment.access));
    loop.open(item, code.to, exhausted);
    stream(0, item, segment.access, loop);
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

  /** A call of the host's own iterator from this loop is one that the JIT can inline. */
  private ElementLoop outerLoop() {
    ListAccess access = segment.access;
    if (access.isPositional() || access == ListAccess.VALUES) {
      return new ElementLoop(code, access, code.elements, code.from);
    }
    Operand iterator =
        code.hoisted(Object.class, code.call(HostIterator.class, "borrow", code.elements));
    return new ElementLoop(code, access, iterator, code.from)
        .over(code.hoisted(Object.class, code.call(HostIterator.class, "list", code.elements)));
  }

  /** Takes an element of a list into the stage at this position. */
  private void stream(int stage, Subject element, ListAccess access, ElementLoop loop) {
    if (!element.isPrimitive()) {
      code.jump(IFNULL, loop.next, element.value);
    }
    if (access == ListAccess.VALUES) {
      code.jump(IF_ACMPEQ, loop.next, element.value, code.constant(Missing.VALUE, Object.class));
    }
    through(stage, element, loop);
  }

  private void through(int position, Subject item, ElementLoop loop) {
    Sink stage = position < segment.relays.size() ? segment.relays.get(position) : null;
    if (stage instanceof Filter filter) {
      var holds = new Label();
      new ConditionEmitter(code, item).emit(filter.condition(), Exits.passOr(holds, loop.next));
      code.place(holds);
      through(position + 1, item, loop);
    } else if (stage instanceof Indexer) {
      code.call(Indexer.class, "advance", code.part(stage, Indexer.class)).push();
      through(position + 1, item, loop);
    } else if (stage instanceof Projection select) {
      through(position + 1, row(select, item), loop);
    } else if (stage instanceof Expansion get) {
      expand(position, get, item, loop);
    } else {
      consume(item, loop);
    }
  }

  /** Later stages read the cells from locals, so the JIT drops a row that nothing else needs. */
  private Subject row(Projection select, Subject item) {
    var values = new ValueEmitter(code, item);
    List<Operand> cells = select.fields().stream().map(values::object).toList();
    var row = new Subject(code, select, null);
    row.set(
        code.call(
            Projection.class, "rowOf", code.part(select, Projection.class), code.array(cells)));
    row.holds(select.columns(), cells);
    return row;
  }

  private void expand(int position, Expansion get, Subject item, ElementLoop loop) {
    var list = new Subject(code, get, null);
    var arrival = new Arrival(code, list);
    new ValueEmitter(code, item).emit(get.operand(), arrival);
    arrival.join();
    for (ListAccess access : ListAccess.values()) {
      long mask = list.maskOf(model -> ListAccess.of(model.type()) == access);
      if (mask != 0) {
        var other = new Label();
        list.jumpIfNone(mask, other);
        var element = new Subject(code, get.classFilter(), null, ElementLoop.elementType(access));
        InnerLoop.emit(
            code,
            access,
            list.value,
            element,
            (each, inner, leave) -> stream(position + 1, each, access, inner));
        code.jump(loop.next);
        code.place(other);
      }
    }
    pass(
        loop,
        code.metered(
            Expansion.class, "offer", code.part(get, Expansion.class), item.value, list.value));
  }

  /** Sorting and grouping settle most items without a call, and so keep the loop in registers. */
  private void consume(Subject item, ElementLoop loop) {
    var values = new ValueEmitter(code, item);
    List<Node> operands = segment.operands;
    Class<?> type = operands.isEmpty() ? Visitor.class : segment.consumer.getClass();
    if (segment.consumer instanceof Counter) {
      passed.increment(1);
      return;
    } else if (segment.consumer instanceof Accumulation last) {
      values.feed(last.accumulator(), operands.get(0));
      return;
    }
    Operand consumer = code.part(segment.consumer, type);
    if (operands.isEmpty()) {
      pass(loop, code.metered(Visitor.class, "accept", consumer, item.value));
    } else if (operands.size() > 1) {
      Operand keys = code.array(operands.stream().map(values::object).toList());
      pass(loop, code.metered(Grouping.class, "offerAll", consumer, item.value, keys));
    } else if (segment.consumer instanceof Sorter) {
      Unboxed number = values.number(operands.get(0));
      var boxed = new Label();
      code.jump(
          IFNE,
          loop.next,
          code.call(Sorter.class, "dismiss", consumer, number.form, number.number));
      number.jumpIfBoxed(boxed);
      pass(
          loop,
          code.metered(Sorter.class, "offer", consumer, item.value, number.form, number.number));
      code.place(boxed);
      pass(loop, code.metered(Sorter.class, "offer", consumer, item.value, number.box()));
    } else {
      Operand key = values.object(operands.get(0));
      if (segment.consumer instanceof Grouping) {
        code.jump(IFNE, loop.next, code.call(Grouping.class, "tally", consumer, key));
      }
      pass(loop, code.metered(type, "offer", consumer, item.value, key));
    }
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
