package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.IF_ICMPEQ;

import org.objectweb.asm.Label;
import org.rql4j.internal.expr.Calculation;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.NumberCall;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.function.NumberFunctions;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.plan.Operator;

/** Writes arithmetic on unboxed numbers. Any other operand goes to the tree's node. */
final class NumberEmitter {
  private final Bytecode code;
  private final ValueEmitter values;

  NumberEmitter(Bytecode code, ValueEmitter values) {
    this.code = code;
    this.values = values;
  }

  static boolean isArithmetic(Node node) {
    return node instanceof Calculation || node instanceof NumberCall;
  }

  void emit(Node node, Unboxed result) {
    if (node instanceof Calculation calculation) {
      calculate(calculation, result);
    } else {
      call((NumberCall) node, result);
    }
  }

  private void calculate(Calculation node, Unboxed result) {
    Unboxed a = values.number(node.left());
    Unboxed b = values.number(node.right());
    Operand operator = code.constant(node.operator(), Operator.class);
    Bytecode.Local number = code.local(double.class);
    Bytecode.Local form = code.local(int.class);
    var boxed = new Label();
    Class<?> rules = NumberArithmetic.class;
    number.set(code.call(rules, "unboxed", operator, a.form, a.number, b.form, b.number));
    form.set(code.call(rules, "formOf", operator, a.form, b.form, b.number, number));
    code.jump(IF_ICMPEQ, boxed, form, code.of(Form.BOXED));
    result.take(form, number);
    code.place(boxed);
    Operand part = code.part(node, Calculation.class);
    result.object(code.metered(Calculation.class, "apply", part, a.box(), b.box()));
  }

  private void call(NumberCall node, Unboxed result) {
    Unboxed x = values.number(node.operand());
    Operand function = code.constant(node.function(), Builtin.class);
    var boxed = new Label();
    x.jumpIfBoxed(boxed);
    result.take(
        code.call(NumberFunctions.class, "formOf", function, x.form),
        code.call(NumberFunctions.class, "unboxed", function, x.form, x.number));
    code.place(boxed);
    Operand part = code.part(node, NumberCall.class);
    result.object(code.metered(NumberCall.class, "apply", part, x.box()));
  }
}
