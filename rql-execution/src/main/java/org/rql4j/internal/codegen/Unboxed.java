package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.I2D;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.L2D;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.value.Form;

/** A value in the three locals that {@link Node#number} stands for: a form, a double, an object. */
final class Unboxed implements Receiver {
  final Operand form;
  final Operand number;

  /** It means something only in the boxed form. */
  final Operand boxed;

  private final Bytecode code;
  private final @Nullable Locals locals;
  private final Label done = new Label();

  private record Locals(Bytecode.Local form, Bytecode.Local number, Bytecode.Local boxed) {}

  Unboxed(Bytecode code) {
    this.code = code;
    locals = new Locals(code.local(int.class), code.local(double.class), code.local(Object.class));
    form = locals.form;
    number = locals.number;
    boxed = locals.boxed;
  }

  /**
   * A literal, whose form is part of the shape. A double kept in a local would be spilled on each
   * turn.
   */
  Unboxed(Bytecode code, Constant constant) {
    this.code = code;
    Operand part = code.part(constant, Constant.class);
    locals = null;
    form = code.of(constant.form());
    number = code.call(Constant.class, "number", part, code.op(ACONST_NULL));
    boxed = code.call(Constant.class, "value", part);
  }

  /** The value as an object. */
  Operand box() {
    return locals == null ? boxed : code.call(Form.class, "box", form, number, boxed);
  }

  void jumpIfBoxed(Label target) {
    code.jump(IF_ICMPEQ, target, form, code.of(Form.BOXED));
  }

  /** Takes a number in a form other than boxed. */
  void take(Operand newForm, Operand newNumber) {
    requireNonNull(locals).number.set(newNumber);
    locals.form.set(newForm);
    code.jump(done);
  }

  @Override
  public void object(Operand value) {
    requireNonNull(locals).boxed.set(value);
    locals.form.set(code.call(Form.class, "of", boxed));
    locals.number.set(code.call(GeneratedLoop.class, "unbox", boxed, form));
    code.jump(done);
  }

  @Override
  public void primitive(Class<?> type, Operand value) {
    if (type == int.class) {
      take(code.of(Form.WHOLE), code.op(I2D, value));
    } else if (type == float.class) {
      take(code.of(Form.FLOAT), code.op(F2D, value));
    } else if (type == double.class) {
      take(code.of(Form.DOUBLE), value);
    } else {
      if (type == long.class) {
        var tooLarge = new Label();
        code.jump(IFEQ, tooLarge, code.call(Form.class, "fits", value));
        take(code.of(Form.WHOLE), code.op(L2D, value));
        code.place(tooLarge);
      }
      object(Boxed.of(code, type, value));
    }
  }

  /** Goes on after the value has been taken. */
  Unboxed join() {
    code.place(done);
    return this;
  }
}
