package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.run.Intake;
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
  private @Nullable Operand map;

  /** Unless the access is positional, the list is its iterator. */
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
      code.jump(IF_ICMPGE, exhausted, position, end);
    }
    if (element.isPrimitive()) {
      Class<?> array = requireNonNull(access.arrayType());
      element.set(
          code.op(
              org.objectweb.asm.Type.getType(array.getComponentType()).getOpcode(IALOAD),
              code.cast(array, list),
              position));
      code.visit();
      return;
    }
    var arrival = new Arrival(code, element);
    if (access == ListAccess.VALUES) {
      code.jump(IFEQ, exhausted, code.metered(Iterator.class, "hasNext", list));
      arrival.object(code.metered(Iterator.class, "next", list));
    } else {
      Bytecode.Local raw = code.local(Object.class);
      if (access == ListAccess.ARRAY) {
        raw.set(code.op(AALOAD, code.cast(Object[].class, list), position));
      } else {
        readFromHost(code, () -> read(raw, exhausted));
      }
      if (access == ListAccess.ENTRIES) {
        arrival.object(raw);
      } else {
        arrival.raw(raw, new Entrance(code, List.of(), Run.class, run(code)));
      }
    }
    arrival.join();
    code.visit();
  }

  /** The type of the elements that a list gives in this way. */
  static Class<?> elementType(ListAccess access) {
    Class<?> array = access.arrayType();
    return array == null ? Object.class : array.getComponentType();
  }

  /** Says whose entries the iterator gives. */
  ElementLoop over(Operand entriesOf) {
    map = entriesOf;
    return this;
  }

  private void read(Bytecode.Local raw, Label exhausted) {
    if (!access.isPositional()) {
      code.jump(IFEQ, exhausted, code.call(Iterator.class, "hasNext", list));
      raw.set(code.call(Iterator.class, "next", list));
      if (access == ListAccess.ENTRIES) {
        raw.set(code.call(Intake.class, "entryOf", run(code), requireNonNull(map), raw));
      }
    } else {
      raw.set(code.call(listType(access), "get", list, position));
    }
  }

  /** Writes calls of a host's collection, and turns what they throw into the tree's diagnostic. */
  static void readFromHost(Bytecode code, Runnable calls) {
    var read = new Label();
    Label threw = code.guarded(calls);
    code.jump(read);
    code.place(threw);
    code.op(ATHROW, code.metered(GeneratedLoop.class, "failed", code.top(), run(code))).push();
    code.place(read);
  }

  static Operand run(Bytecode code) {
    return code.part(code.segment.run, Run.class);
  }

  /** Ends the body. */
  void close() {
    code.place(next);
    repeat();
  }

  /** Goes on to the next element. The JIT moves a rare path that ends so out of the inner loop. */
  void repeat() {
    dropScratch();
    position.increment(1);
    code.jump(head);
  }

  /** What a body that leaves the loop early has to do. */
  void dropScratch() {
    code.call(Meter.class, "dropTo", code.meter(), mark).push();
  }

  static Operand sizeOf(Bytecode code, ListAccess access, Operand list) {
    Class<?> array = access.arrayType();
    return array != null
        ? code.op(ARRAYLENGTH, code.cast(array, list))
        : code.call(listType(access), "size", list);
  }

  private static Class<?> listType(ListAccess access) {
    return access == ListAccess.ARRAY_LIST ? ArrayList.class : List.class;
  }
}
