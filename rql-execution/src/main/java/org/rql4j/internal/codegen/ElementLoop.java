package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.ListAccess;

/**
 * A loop over the elements of a list, which visits each one and ends the charge for what it built.
 */
final class ElementLoop {
  /** Where the body goes when it is done with an element. */
  final Label next = new Label();

  private final Bytecode code;
  private final ListAccess access;
  private final Operand list;
  private final Bytecode.Local position;
  private final Bytecode.Local mark;
  private final Label head = new Label();
  private @Nullable Label shrunk;

  /** For {@link ListAccess#ITERATOR}, the list is the iterator. */
  ElementLoop(Bytecode code, ListAccess access, Operand list, Bytecode.Local position) {
    this.code = code;
    this.access = access;
    this.list = list;
    this.position = position;
    this.mark = code.local(long.class);
  }

  /** Starts the body, with the next element in the subject. An iterator needs no {@code end}. */
  void open(Subject element, @Nullable Operand end, Label exhausted) {
    mark.set(code.call(Meter.class, "mark", code.meter()));
    code.place(head);
    if (end != null) {
      code.jump(access == ListAccess.ITERATOR ? IF_ICMPEQ : IF_ICMPGE, exhausted, position, end);
    }
    if (access == ListAccess.ITERATOR) {
      code.jump(IFEQ, exhausted, code.metered(Iterator.class, "hasNext", list));
      element.set(code.metered(Iterator.class, "next", list));
    } else {
      Bytecode.Local raw = code.local(Object.class);
      if (access == ListAccess.ARRAY) {
        raw.set(code.op(AALOAD, code.cast(Object[].class, list), position));
      } else {
        Operand read = code.call(listType(access), "get", list, position);
        shrunk = code.guarded(IndexOutOfBoundsException.class, () -> raw.set(read));
      }
      Operand run = code.part(code.segment.run, Run.class);
      element.setRaw(raw, value -> code.metered(Run.class, "enter", run, value));
    }
    code.visit();
  }

  /** Ends the body. */
  void close() {
    code.place(next);
    dropScratch();
    position.increment(1);
    code.jump(head);
    if (shrunk != null) {
      code.place(shrunk);
      code.op(POP).push();
      code.op(ATHROW, code.metered(ListAccess.class, "changed")).push();
    }
  }

  /** What a body that leaves the loop early has to do. */
  void dropScratch() {
    code.call(Meter.class, "dropTo", code.meter(), mark).push();
  }

  static Operand sizeOf(Bytecode code, ListAccess access, Operand list) {
    return access == ListAccess.ARRAY
        ? code.op(ARRAYLENGTH, code.cast(Object[].class, list))
        : code.call(listType(access), "size", list);
  }

  private static Class<?> listType(ListAccess access) {
    return access == ListAccess.ARRAY_LIST ? ArrayList.class : List.class;
  }
}
