package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.type.Generics;

/** A value in one local, as {@link Node#eval} would give it. */
final class Boxed implements Receiver {
  private final Bytecode code;
  private final Bytecode.Local local;
  private final Label done = new Label();

  Boxed(Bytecode code) {
    this.code = code;
    this.local = code.local(Object.class);
  }

  /** The box of a primitive. */
  static Operand of(Bytecode code, Class<?> primitive, Operand value) {
    Type box = Type.getType(Generics.boxed(primitive));
    String descriptor = Type.getMethodDescriptor(box, Type.getType(primitive));
    return () -> {
      value.push();
      code.out.visitMethodInsn(INVOKESTATIC, box.getInternalName(), "valueOf", descriptor, false);
    };
  }

  @Override
  public void object(Operand value) {
    local.set(value);
    code.jump(done);
  }

  @Override
  public void primitive(Class<?> type, Operand value) {
    object(of(code, type, value));
  }

  /** Goes on after the value has been taken. */
  Operand join() {
    code.place(done);
    return local;
  }
}
