package org.rql4j.internal.codegen;

import org.objectweb.asm.Label;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.Choice;
import org.rql4j.internal.expr.Coalescence;
import org.rql4j.internal.expr.CollectionMethod;
import org.rql4j.internal.expr.Condition;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.expr.CurrentItem;
import org.rql4j.internal.expr.FunctionCall;
import org.rql4j.internal.expr.Navigation;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.value.Accumulator;

/** Writes expressions for their values. */
final class ValueEmitter {
  private final Bytecode code;
  private final Subject item;

  ValueEmitter(Bytecode code, Subject item) {
    this.code = code;
    this.item = item;
  }

  /** What {@link Node#eval} gives. */
  Operand object(Node node) {
    if (node instanceof Constant) {
      return code.hoisted(
          Object.class, code.call(Constant.class, "value", code.part(node, Constant.class)));
    } else if (NumberEmitter.isArithmetic(node)) {
      Bytecode.Local result = code.local(Object.class);
      result.set(number(node).box());
      return result;
    }
    var boxed = new Boxed(code);
    emit(node, boxed);
    return boxed.join();
  }

  /** What {@link Node#number} gives. */
  Unboxed number(Node node) {
    if (node instanceof Constant constant) {
      return new Unboxed(code, constant);
    }
    var unboxed = new Unboxed(code);
    emit(node, unboxed);
    return unboxed.join();
  }

  void emit(Node node, Receiver receiver) {
    if (code.segment.outline.isOpaque(node)) {
      receiver.object(code.metered(Node.class, "eval", code.part(node, Node.class), item.asItem()));
    } else if (node instanceof Navigation path) {
      new PathEmitter(code, path, item, receiver).emit(true);
    } else if (node instanceof CollectionMethod method) {
      new MethodEmitter(code, method, item, receiver).emit();
    } else if (NumberEmitter.isArithmetic(node) && receiver instanceof Unboxed result) {
      new NumberEmitter(code, this).emit(node, result);
    } else if (node instanceof Choice choice) {
      new CallEmitter(code, item, receiver).choice(choice);
    } else if (node instanceof Coalescence first) {
      new CallEmitter(code, item, receiver).coalescence(first);
    } else if (node instanceof FunctionCall call) {
      new CallEmitter(code, item, receiver).function(call);
    } else if (node instanceof CurrentItem) {
      item.giveTo(receiver);
    } else if (node instanceof Condition) {
      var exits = new Exits();
      new ConditionEmitter(code, item).emit(node, exits);
      code.place(exits.yes());
      receiver.primitive(boolean.class, code.of(1));
      code.place(exits.no());
      receiver.primitive(boolean.class, code.of(0));
      code.place(exits.unknown());
      receiver.object(code.constant(Missing.VALUE, Object.class));
    } else {
      receiver.object(object(node));
    }
  }

  /** Writes what {@link Node#addTo} does. */
  void feed(Accumulator accumulator, Node operand) {
    Unboxed value = number(operand);
    Operand part = code.part(accumulator, accumulator.getClass());
    var boxed = new Label();
    var done = new Label();
    value.jumpIfBoxed(boxed);
    code.metered(Accumulator.class, "add", part, value.form, value.number).push();
    code.jump(done);
    code.place(boxed);
    code.metered(Accumulator.class, "add", part, value.box()).push();
    code.place(done);
  }
}
