package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;

import java.util.List;
import java.util.function.Function;
import org.objectweb.asm.Label;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.type.Secrets;
import org.rql4j.internal.type.TypeModel;

/**
 * Makes a host's value a query value. Most need nothing, which is told without a call.
 *
 * @param met the classes that have arrived here
 * @param part the run or step, of this {@code type}, whose method {@code enter} admits the others
 */
record Entrance(Bytecode code, List<Class<?>> met, Class<?> type, Operand part) {
  private static final int MAX_CLASSES = 6;

  /** Leaves the query value in the same local. */
  Operand admit(Bytecode.Local value) {
    var done = new Label();
    var opened = new Label();
    var byRule = new Label();
    code.jump(IFNULL, done, value);
    for (Class<?> known : met.subList(0, Math.min(MAX_CLASSES, met.size()))) {
      TypeModel model = code.segment.run.models().of(known);
      Operand own = code.call(Object.class, "getClass", value);
      if (model.admission() == TypeModel.Admission.AS_IS) {
        code.jump(IF_ACMPEQ, done, own, code.constant(known, Class.class));
      } else if (model.admission() == TypeModel.Admission.HOLDER) {
        var other = new Label();
        code.jump(IF_ACMPNE, other, own, code.constant(known, Class.class));
        value.set(
            code.call(
                Function.class,
                "apply",
                code.constant(model.contentReader(), Function.class),
                value));
        code.jump(IFNULL, done, value);
        code.jump(IFNE, done, code.call(Intake.class, "isCommonBox", value));
        code.jump(opened);
        code.place(other);
      }
    }
    code.place(opened);
    code.jump(IFEQ, byRule, code.isInstance(value, String.class));
    code.jump(IFEQ, done, code.call(Secrets.class, "mayHoldSecret", value));
    code.place(byRule);
    value.set(code.metered(type, "enter", part, value));
    code.place(done);
    return value;
  }
}
