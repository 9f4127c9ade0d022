package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.expr.AggregateMethod;
import org.rql4j.internal.expr.CollectionMethod;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.Quantifier;
import org.rql4j.internal.value.Aggregator;
import org.rql4j.internal.value.ListAccess;

/** Writes a collection method as an inner loop, one for each way in which its lists are reached. */
final class MethodEmitter {
  private final Bytecode code;
  private final CollectionMethod method;
  private final Subject item;
  private final Receiver receiver;
  private final Subject list;
  private final Quantifier.@Nullable Question question;

  /** The count so far; for {@code any} and {@code all}, whether an element has decided it. */
  private final Bytecode.Local tally;

  MethodEmitter(Bytecode code, CollectionMethod method, Subject item, Receiver receiver) {
    this.code = code;
    this.method = method;
    this.item = item;
    this.receiver = receiver;
    list = new Subject(code, method, null);
    question = method instanceof Quantifier quantifier ? quantifier.question() : null;
    tally = code.local(long.class);
  }

  void emit() {
    var arrival = new Arrival(code, list);
    new ValueEmitter(code, item).emit(method.receiver(), arrival);
    arrival.join();
    var finished = new Label();
    boolean sizeOnly = question == Quantifier.Question.COUNT && method.argument() == null;
    for (ListAccess access : ListAccess.values()) {
      long mask = list.maskOf(model -> ListAccess.of(model.type()) == access);
      if (mask != 0 && (access.isPositional() || !sizeOnly)) {
        var other = new Label();
        list.jumpIfNone(mask, other);
        if (sizeOnly) {
          tally.set(code.op(I2L, ElementLoop.sizeOf(code, access, list.value)));
        } else {
          loop(access);
        }
        code.jump(finished);
        code.place(other);
      }
    }
    Operand part = code.part(method, CollectionMethod.class);
    receiver.object(
        code.metered(CollectionMethod.class, "evalOn", part, list.value, item.asItem()));
    code.place(finished);
    if (question == null) {
      receiver.object(code.metered(AggregateMethod.class, "result", part));
    } else if (question == Quantifier.Question.COUNT) {
      receiver.primitive(long.class, tally);
    } else {
      Operand negation = code.of(question == Quantifier.Question.ALL ? 1 : 0);
      receiver.primitive(boolean.class, code.op(IXOR, code.op(L2I, tally), negation));
    }
  }

  private void loop(ListAccess access) {
    tally.set(code.op(LCONST_0));
    if (method instanceof AggregateMethod aggregate) {
      code.call(Aggregator.class, "reset", code.part(aggregate.aggregator(), Aggregator.class))
          .push();
    }
    Subject element =
        new Subject(code, method.scope(), item, ElementLoop.elementType(access)).in(list.value);
    InnerLoop.emit(code, access, list.value, element, this::body);
  }

  private void body(Subject element, ElementLoop loop, Label decided) {
    Node argument = method.argument();
    if (method instanceof AggregateMethod aggregate) {
      new ValueEmitter(code, element).feed(aggregate.aggregator(), requireNonNull(argument));
      return;
    }
    var counts = new Label();
    if (argument != null) {
      boolean all = question == Quantifier.Question.ALL;
      new ConditionEmitter(code, element)
          .emit(argument, all ? Exits.passOr(loop.next, counts) : Exits.passOr(counts, loop.next));
    }
    code.place(counts);
    tally.set(code.op(LADD, tally, code.op(LCONST_1)));
    if (question != Quantifier.Question.COUNT) {
      loop.dropScratch();
      code.jump(decided);
    }
  }
}
