package org.rql4j.internal.codegen;

import org.objectweb.asm.Label;
import org.rql4j.internal.type.TypeModel;

/** Takes values from several places into one subject. */
final class Arrival implements Receiver {
  private final Bytecode code;
  private final Subject subject;
  private final Label entered = new Label();
  private final Label done = new Label();

  Arrival(Bytecode code, Subject subject) {
    this.code = code;
    this.subject = subject;
  }

  @Override
  public void object(Operand value) {
    subject.set(value);
    code.jump(entered);
  }

  @Override
  public void primitive(Class<?> type, Operand value) {
    object(Boxed.of(code, type, value));
  }

  @Override
  public void raw(Bytecode.Local value, Entrance entrance) {
    Bytecode.Local own = subject.set(value);
    subject.classify();
    subject.jumpIfAny(
        subject.maskOf(model -> model.admission() == TypeModel.Admission.AS_IS), done);
    object(entrance.admit(own));
  }

  /** Goes on after the value has been taken. */
  void join() {
    code.place(entered);
    subject.classify();
    code.place(done);
  }
}
