package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.INSTANCEOF;

import java.util.List;
import org.objectweb.asm.Label;
import org.rql4j.internal.type.Secrets;

/**
 * Makes a host's value a query value. Most need nothing, which is told without a call.
 *
 * @param asIs classes that are known to need nothing
 * @param part the run or step, of this {@code type}, whose method {@code enter} admits the others
 */
record Entrance(Bytecode code, List<Class<?>> asIs, Class<?> type, Operand part) {
  /** Leaves the query value in the same local. */
  Operand admit(Bytecode.Local value) {
    var done = new Label();
    var byRule = new Label();
    code.jump(IFNULL, done, value);
    for (Class<?> known : asIs) {
      Operand own = code.call(Object.class, "getClass", value);
      code.jump(IF_ACMPEQ, done, own, code.constant(known, Class.class));
    }
    value.push();
    code.out.visitTypeInsn(INSTANCEOF, "java/lang/String");
    code.jump(IFEQ, byRule);
    code.jump(IFEQ, done, code.call(Secrets.class, "mayHoldSecret", value));
    code.place(byRule);
    value.set(code.metered(type, "enter", part, value));
    code.place(done);
    return value;
  }
}
