package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.LCMP;

import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.rql4j.internal.expr.Comparison;
import org.rql4j.internal.expr.Condition;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.expr.CurrentItem;
import org.rql4j.internal.expr.IndexedMembership;
import org.rql4j.internal.expr.Junction;
import org.rql4j.internal.expr.Membership;
import org.rql4j.internal.expr.Navigation;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.Not;
import org.rql4j.internal.expr.Presence;
import org.rql4j.internal.expr.Shortcut;
import org.rql4j.internal.expr.TextTest;
import org.rql4j.internal.expr.TypeTest;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Operator;

/** Writes expressions as branches. */
final class ConditionEmitter {
  private final Bytecode code;
  private final Subject item;
  private final ValueEmitter values;

  ConditionEmitter(Bytecode code, Subject item) {
    this.code = code;
    this.item = item;
    this.values = new ValueEmitter(code, item);
  }

  /** Writes what {@link Node#test} does. The code always leaves by one of the exits. */
  void emit(Node node, Exits exits) {
    if (code.segment.outline.isOpaque(node)) {
      branch(code.metered(Node.class, "test", code.part(node, Node.class), item.asItem()), exits);
    } else if (node instanceof Junction junction) {
      junction(junction, exits);
    } else if (node instanceof Not not) {
      emit(not.operand(), exits.negated());
    } else if (node instanceof Comparison comparison) {
      comparison(comparison, exits);
    } else if (node instanceof TypeTest test) {
      typeTest(test, exits);
    } else if (node instanceof Presence test) {
      var found = new Boxed(code);
      new PathEmitter(code, (Navigation) test.path(), item, found).emit(false);
      branch(code.call(Presence.class, "of", found.join()), exits);
    } else if (node instanceof TextTest test) {
      Operand left = values.object(test.left());
      Operand right = values.object(test.right());
      Operand part = code.part(test, TextTest.class);
      shortcut(test, left, exits);
      branch(code.metered(TextTest.class, "byRule", part, left, right), exits);
    } else if (node instanceof Membership test) {
      Operand value = values.object(test.value());
      Operand holder = values.object(test.collection());
      Operand part = code.part(test, Membership.class);
      shortcut(test, test.collection() instanceof Constant ? value : holder, exits);
      branch(code.metered(Membership.class, "byRule", part, value, holder), exits);
    } else if (node instanceof IndexedMembership test) {
      Unboxed value = values.number(test.value());
      Operand part = code.part(test, IndexedMembership.class);
      branch(
          code.metered(
              IndexedMembership.class,
              "test",
              part,
              item.asItem(),
              value.form,
              value.number,
              value.boxed),
          exits);
    } else {
      Bytecode.Local value = code.local(Object.class);
      flag(node, code.of(1), exits, value);
      branch(code.metered(Node.class, "truthOf", code.part(node, Node.class), value), exits);
    }
  }

  private void branch(Operand truth, Exits exits) {
    Bytecode.Local local = code.local(int.class);
    local.set(truth);
    code.jump(IFEQ, exits.no(), local);
    code.jump(IF_ICMPEQ, exits.yes(), local, code.of(Truth.TRUE));
    code.jump(exits.unknown());
  }

  /** Falls through if the shortcut has no answer. The JIT inlines the one that this place meets. */
  private void shortcut(Condition test, Operand value, Exits exits) {
    Operand shortcut = code.call(Condition.class, "shortcut", code.part(test, test.getClass()));
    Bytecode.Local truth = code.local(int.class);
    truth.set(code.call(Shortcut.class, "test", shortcut, value));
    code.jump(IFEQ, exits.no(), truth);
    code.jump(IF_ICMPEQ, exits.yes(), truth, code.of(Truth.TRUE));
    code.jump(IFGE, exits.unknown(), truth);
  }

  private void junction(Junction junction, Exits exits) {
    // "or" is "and" with true and false exchanged.
    Exits outer = junction.isAnd() ? exits : exits.negated();
    Bytecode.Local unknown = code.local(int.class);
    unknown.set(code.of(0));
    for (Node operand : junction.operands()) {
      var inner = new Exits(new Label(), outer.no(), new Label());
      emit(operand, junction.isAnd() ? inner : inner.negated());
      code.place(inner.unknown());
      unknown.set(code.of(1));
      code.place(inner.yes());
    }
    code.jump(IFEQ, outer.yes(), unknown);
    code.jump(exits.unknown());
  }

  private void comparison(Comparison test, Exits exits) {
    Operand part = code.part(test, Comparison.class);
    Operator operator = test.operator();
    Operand left;
    Operand right;
    if (test.mayBeNumbers()) {
      Unboxed a = values.number(test.left());
      Unboxed b = values.number(test.right());
      var boxed = new Label();
      a.jumpIfBoxed(boxed);
      b.jumpIfBoxed(boxed);
      Operand which = code.constant(operator, Operator.class);
      code.jump(
          IFEQ,
          exits.no(),
          code.call(Numbers.class, "holds", which, a.form, a.number, b.form, b.number));
      code.jump(exits.yes());
      code.place(boxed);
      left = a.box();
      right = b.box();
    } else if (test.right() instanceof Constant constant
        && constant.value() instanceof Boolean
        && (operator == Operator.EQ || operator == Operator.NE)) {
      Operand literal = code.part(constant, Constant.class);
      Operand wanted = code.hoisted(int.class, code.call(GeneratedLoop.class, "isTrue", literal));
      Bytecode.Local value = code.local(Object.class);
      flag(test.left(), wanted, operator == Operator.EQ ? exits : exits.negated(), value);
      left = value;
      right = values.object(constant);
    } else if (test.right() instanceof Constant constant && constant.value() instanceof Long) {
      // The literal is too large for a double, as ids and nanoseconds are.
      Operand literal = code.call(Constant.class, "value", code.part(constant, Constant.class));
      Operand limit = code.hoisted(long.class, code.call(Long.class, "longValue", literal));
      Operand which = code.constant(operator, Operator.class);
      Bytecode.Local value = code.local(Object.class);
      Consumer<Operand> compare =
          whole ->
              branch(code.call(Ordering.class, "holds", which, code.op(LCMP, whole, limit)), exits);
      split(test.left(), long.class, compare, value);
      left = value;
      right = literal;
    } else {
      left = values.object(test.left());
      right = values.object(test.right());
    }
    if (test.left() instanceof Constant || test.right() instanceof Constant) {
      shortcut(test, test.hasLiteralFirst() ? right : left, exits);
    }
    branch(code.metered(Comparison.class, "byRule", part, left, right), exits);
  }

  /** Branches on whether a primitive boolean is the wanted one. Other values fall through. */
  private void flag(Node node, Operand wanted, Exits exits, Bytecode.Local other) {
    Consumer<Operand> test =
        value -> {
          code.jump(IF_ICMPNE, exits.no(), value, wanted);
          code.jump(exits.yes());
        };
    split(node, boolean.class, test, other);
  }

  /**
   * Hands a value of one primitive type to code that jumps away. Any other falls through, boxed.
   */
  private void split(
      Node node, Class<?> primitive, Consumer<Operand> unboxed, Bytecode.Local other) {
    var boxed = new Label();
    values.emit(
        node,
        new Receiver() {
          @Override
          public void object(Operand value) {
            other.set(value);
            code.jump(boxed);
          }

          @Override
          public void primitive(Class<?> type, Operand value) {
            if (type == primitive) {
              unboxed.accept(value);
            } else {
              object(Boxed.of(code, type, value));
            }
          }
        });
    code.place(boxed);
  }

  private void typeTest(TypeTest test, Exits exits) {
    if (test.subject() instanceof CurrentItem) {
      item.noteClass(test);
      item.jumpIfAny(item.maskOf(model -> model.is(test.lowerCaseName())), exits.yes());
      item.jumpIfAny(item.maskOf(model -> !model.is(test.lowerCaseName())), exits.no());
    }
    Operand value = values.object(test.subject());
    branch(
        code.metered(TypeTest.class, "testValue", code.part(test, TypeTest.class), value), exits);
  }
}
