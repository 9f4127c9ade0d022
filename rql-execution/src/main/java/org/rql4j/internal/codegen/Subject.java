package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.LCONST_0;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Scope;
import org.rql4j.internal.type.TypeModel;

/**
 * A value in generated code, with the bit of its class. Only the exact classes of the profile have
 * a bit, as a subclass may have other members or adapters. Any other value goes to the tree.
 */
final class Subject {
  private static final int MAX_COMPARED = 8;

  /** The value as an object. For a primitive, pushing it makes the box. */
  final Operand value;

  final List<Class<?>> classes;
  private final Bytecode code;
  private final Bytecode.Local local;
  private final Class<?> type;
  private final Bytecode.Local bit;
  private final @Nullable Subject outer;
  private final @Nullable Scope scope;
  private @Nullable Operand collection;

  /** The columns of a row that the loop has built, and the locals that hold its cells. */
  private @Nullable Row columns;

  private List<Operand> cells = List.of();

  /** For the elements of a collection method, {@code outer} is the item around them. */
  Subject(Bytecode code, Object owner, @Nullable Subject outer) {
    this(code, owner, outer, Object.class);
  }

  /** A subject of a primitive type has no classes, and so no getter is ever called on it. */
  Subject(Bytecode code, Object owner, @Nullable Subject outer, Class<?> type) {
    this.code = code;
    this.outer = outer;
    this.type = type;
    this.scope = owner instanceof Scope own ? own : null;
    local = code.local(type);
    value = type.isPrimitive() ? Boxed.of(code, type, local) : local;
    bit = code.local(long.class);
    classes = type.isPrimitive() ? List.of() : code.classesOf(owner);
  }

  boolean isPrimitive() {
    return type.isPrimitive();
  }

  /** Gives it a value of its type. */
  Bytecode.Local set(Operand newValue) {
    local.set(newValue);
    return local;
  }

  /** Hands over what {@code $} gives. */
  void giveTo(Receiver receiver) {
    if (type.isPrimitive()) {
      receiver.primitive(type, local);
    } else {
      receiver.object(code.call(Row.class, "withoutJoins", local));
    }
  }

  /** Says that the value is a row with these cells. */
  void holds(List<String> names, List<Operand> values) {
    columns = new Row(names, new Object[names.size()]);
    cells = values;
  }

  /** The cell that a name reads; null unless the value is known to be a row with that column. */
  @Nullable Operand cell(String name) {
    int column = columns == null ? -1 : columns.indexOf(name);
    return column < 0 ? null : cells.get(column);
  }

  /** Finds the bit, after the value has been set. */
  void classify() {
    var done = new Label();
    bit.set(code.op(LCONST_0));
    if (classes.isEmpty()) {
      return;
    }
    code.jump(IFNULL, done, value);
    if (classes.size() > MAX_COMPARED) {
      ClassTable table = ClassTable.of(classes);
      bit.set(
          code.call(
              GeneratedLoop.class,
              "bitOf",
              value,
              code.constant(table.types(), Class[].class),
              code.constant(table.bits(), long[].class),
              code.of(table.multiplier()),
              code.of(table.shift())));
    }
    for (int i = 0; classes.size() <= MAX_COMPARED && i < classes.size(); i++) {
      var other = new Label();
      Operand type = code.call(Object.class, "getClass", value);
      code.jump(IF_ACMPNE, other, type, code.constant(classes.get(i), Class.class));
      bit.set(code.of(1L << i));
      code.jump(done);
      code.place(other);
    }
    code.place(done);
  }

  /** The bits of the classes that pass a test. */
  long maskOf(Predicate<TypeModel> test) {
    long mask = 0;
    for (int i = 0; i < classes.size(); i++) {
      mask |= test.test(code.segment.run.models().of(classes.get(i))) ? 1L << i : 0;
    }
    return mask;
  }

  void jumpIfAny(long mask, Label target) {
    if (mask != 0) {
      code.jumpOnBits(IFNE, target, bit, code.of(mask));
    }
  }

  void jumpIfNone(long mask, Label target) {
    code.jumpOnBits(IFEQ, target, bit, code.of(mask));
  }

  /** Notes, for a step or type test, the class of the value. */
  void noteClass(Object part) {
    code.sightings.noteEach(part, classes, bit);
  }

  /** As {@link #noteClass}, where any class of the mask tells the part the same. */
  void noteAny(Object part, long mask) {
    code.sightings.noteOne(part, classes.get(Long.numberOfTrailingZeros(mask)));
  }

  /** Says which list or map the value is an element of. */
  Subject in(Operand elements) {
    collection = elements;
    return this;
  }

  /** The value as the item of a node in the tree, which may also look at the items around it. */
  Operand asItem() {
    return () -> {
      for (Subject inner = this; inner.outer != null; inner = inner.outer) {
        Operand around = code.part(requireNonNull(inner.scope), Scope.class);
        code.setField(Scope.class, around, "item", Object.class, inner.outer.value);
        code.setField(
            Scope.class, around, "collection", Object.class, requireNonNull(inner.collection));
      }
      value.push();
    };
  }
}
