package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;

import java.util.ArrayList;
import java.util.Map;
import org.objectweb.asm.Label;
import org.rql4j.internal.value.ListAccess;
import org.rql4j.internal.value.Lists;

/**
 * A whole walk through a list or map that an item leads to, for one way of reaching its elements.
 */
final class InnerLoop {
  private InnerLoop() {}

  /** What is done with each element. */
  interface Body {
    /** Falls through or goes to the loop's next turn, or else leaves the loop by {@code leave}. */
    void emit(Subject element, ElementLoop loop, Label leave);
  }

  static void emit(Bytecode code, ListAccess access, Operand list, Subject element, Body body) {
    Bytecode.Local position = code.local(int.class);
    Bytecode.Local size = code.local(int.class);
    Bytecode.Local iterator = code.local(Object.class);
    var exhausted = new Label();
    var done = new Label();
    position.set(code.of(0));
    boolean positional = access.isPositional();
    boolean ownIterator = !positional && access != ListAccess.VALUES;
    if (positional) {
      size.set(ElementLoop.sizeOf(code, access, list));
      code.jump(IFEQ, done, size);
    } else if (ownIterator) {
      ElementLoop.readFromHost(
          code,
          () -> {
            iterator.set(
                code.call(
                    Iterable.class,
                    "iterator",
                    access == ListAccess.ENTRIES ? code.call(Map.class, "entrySet", list) : list));
            size.set(code.call(ListAccess.class, "leastElements", list));
          });
    } else {
      iterator.set(code.metered(Lists.class, "iterator", ElementLoop.run(code), list));
    }
    if (access == ListAccess.ARRAY_LIST) {
      iterator.set(code.call(ArrayList.class, "iterator", list));
    }
    ElementLoop loop =
        new ElementLoop(code, access, positional ? list : iterator, position).over(list);
    loop.open(element, positional ? size : null, exhausted);
    body.emit(element, loop, access == ListAccess.ARRAY_LIST ? exhausted : done);
    loop.close();
    code.place(exhausted);
    if (ownIterator) {
      code.jump(IF_ICMPGE, done, position, size);
      code.op(ATHROW, code.metered(ListAccess.class, "changed")).push();
    } else if (access == ListAccess.ARRAY_LIST) {
      code.metered(ListAccess.class, "requireUnchanged", iterator).push();
    }
    code.place(done);
  }
}
