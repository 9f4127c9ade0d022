package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.rql4j.internal.run.Meter;

/** Writes the body of a loop's method. Between statements the stack is empty. */
final class Bytecode {
  /** The JVM never compiles a larger method. */
  private static final int MAX_METHOD_BYTES = 7_900;

  final MethodVisitor out;
  final StageSegment segment;
  final Sightings sightings = new Sightings(this);
  final Local self = new Local(Type.getType(Object.class), 0);
  final Local elements = new Local(Type.getType(Object.class), 1);
  final Local from = new Local(Type.INT_TYPE, 2);
  final Local to = new Local(Type.INT_TYPE, 3);

  private final LoopClass loopClass;
  private final Profile profile;
  private final Label prologue = new Label();
  private final Label body = new Label();
  private final List<Runnable> initializers = new ArrayList<>();
  private final IdentityHashMap<Object, Local> partLocals = new IdentityHashMap<>();
  private int nextSlot = 4;

  /** The meter's credit, held in a register between the calls that may visit. */
  private final Local credit;

  /** A local variable. */
  final class Local implements Operand {
    private final Type type;
    private final int slot;

    private Local(Type type, int slot) {
      this.type = type;
      this.slot = slot;
    }

    @Override
    public void push() {
      out.visitVarInsn(type.getOpcode(ILOAD), slot);
    }

    void set(Operand value) {
      value.push();
      out.visitVarInsn(type.getOpcode(ISTORE), slot);
    }

    void increment(int by) {
      out.visitIincInsn(slot, by);
    }
  }

  Bytecode(LoopClass loopClass, StageSegment segment, Profile profile) {
    this.loopClass = loopClass;
    this.segment = segment;
    this.profile = profile;
    out = loopClass.runMethod();
    // Which locals there are is known only at the end, so their set-up comes last.
    jump(prologue);
    place(body);
    credit = hoisted(int.class, call(Meter.class, "credit", meter()));
  }

  /** Ends the method; false if it has grown too large to gain anything. */
  boolean finish() {
    place(prologue);
    initializers.forEach(Runnable::run);
    jump(body);
    var end = new Label();
    place(end);
    if (end.getOffset() > MAX_METHOD_BYTES) {
      return false;
    }
    out.visitMaxs(0, 0);
    out.visitEnd();
    return true;
  }

  /** A new local that starts as zero or null. */
  Local local(Class<?> type) {
    int zero =
        type == long.class
            ? LCONST_0
            : type == double.class ? DCONST_0 : type == float.class ? FCONST_0 : ICONST_0;
    return hoisted(type, op(type.isPrimitive() ? zero : ACONST_NULL));
  }

  /** A new local that is given its value once, before the loop. */
  Local hoisted(Class<?> type, Operand value) {
    var local = new Local(Type.getType(type), nextSlot);
    nextSlot += local.type.getSize();
    initializers.add(() -> local.set(value));
    return local;
  }

  /** One of the run's objects, as an instance of this type. */
  Local part(Object part, Class<?> type) {
    Local known = partLocals.get(part);
    if (known == null || !known.type.equals(Type.getType(type))) {
      known =
          hoisted(type, cast(type, op(AALOAD, field("parts", Object[].class), of(indexOf(part)))));
      partLocals.put(part, known);
    }
    return known;
  }

  Local meter() {
    return part(segment.run.meter(), Meter.class);
  }

  int indexOf(Object part) {
    return segment.outline.parts.indexOf(part);
  }

  /** The classes that the value of this subject has had. */
  List<Class<?>> classesOf(Object owner) {
    int position = 0;
    while (segment.outline.subjects.get(position).owner() != owner) {
      position++;
    }
    return profile.of(position);
  }

  Operand field(String name, Class<?> type) {
    return () -> {
      self.push();
      out.visitFieldInsn(GETFIELD, LoopClass.BASE, name, Type.getDescriptor(type));
    };
  }

  void setField(Class<?> owner, Operand instance, String name, Class<?> type, Operand value) {
    instance.push();
    value.push();
    out.visitFieldInsn(PUTFIELD, Type.getInternalName(owner), name, Type.getDescriptor(type));
  }

  /** An {@link Integer} or {@link Long}, unboxed. */
  Operand of(Number primitive) {
    return () -> out.visitLdcInsn(primitive);
  }

  Operand constant(Object value, Class<?> type) {
    return () -> loopClass.loadConstant(out, value, type);
  }

  /** A local that holds a new array of these objects. */
  Operand array(List<Operand> values) {
    Local array = local(Object[].class);
    array.set(
        () -> {
          of(values.size()).push();
          out.visitTypeInsn(ANEWARRAY, "java/lang/Object");
        });
    for (int i = 0; i < values.size(); i++) {
      op(AASTORE, array, of(i), values.get(i)).push();
    }
    return array;
  }

  /** What is on the stack already. */
  Operand top() {
    return () -> {};
  }

  Operand op(int opcode, Operand... operands) {
    return () -> {
      for (Operand operand : operands) {
        operand.push();
      }
      out.visitInsn(opcode);
    };
  }

  Operand isInstance(Operand value, Class<?> type) {
    return () -> {
      value.push();
      out.visitTypeInsn(INSTANCEOF, Type.getInternalName(type));
    };
  }

  Operand cast(Class<?> type, Operand value) {
    return () -> {
      value.push();
      boolean typed = value instanceof Local local && local.type.equals(Type.getType(type));
      if (!typed && type != Object.class && !type.isPrimitive()) {
        out.visitTypeInsn(CHECKCAST, Type.getInternalName(type));
      }
    };
  }

  /** A call of a method that never visits. An instance method takes its receiver first. */
  Operand call(Class<?> owner, String name, Operand... operands) {
    return call(methodOf(owner, name, operands.length), operands);
  }

  Operand call(Method method, Operand... operands) {
    Class<?> owner = method.getDeclaringClass();
    var types = new ArrayList<Class<?>>(List.of(method.getParameterTypes()));
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic) {
      types.add(0, owner);
    }
    return () -> {
      for (int i = 0; i < operands.length; i++) {
        cast(types.get(i), operands[i]).push();
      }
      out.visitMethodInsn(
          isStatic ? INVOKESTATIC : owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL,
          Type.getInternalName(owner),
          method.getName(),
          Type.getMethodDescriptor(method),
          owner.isInterface());
    };
  }

  /** A call into the tree, which may visit or end the statement, and so needs the meter exact. */
  Operand metered(Class<?> owner, String name, Operand... operands) {
    Operand call = call(owner, name, operands);
    return () -> {
      settleCredit();
      call.push();
      credit.set(call(Meter.class, "credit", meter()));
    };
  }

  void settleCredit() {
    call(Meter.class, "setCredit", meter(), credit).push();
  }

  /** What {@link Meter#visit} does. */
  void visit() {
    var granted = new Label();
    credit.increment(-1);
    jump(IFGE, granted, credit);
    metered(Meter.class, "grant", meter()).push();
    place(granted);
  }

  private static Method methodOf(Class<?> owner, String name, int operands) {
    for (Method method : owner.getDeclaredMethods()) {
      int count = method.getParameterCount() + (Modifier.isStatic(method.getModifiers()) ? 0 : 1);
      if (method.getName().equals(name) && count == operands && !method.isBridge()) {
        return method;
      }
    }
    throw new IllegalArgumentException(owner.getName() + " has no such method " + name);
  }

  void place(Label label) {
    out.visitLabel(label);
  }

  void jump(Label target) {
    out.visitJumpInsn(GOTO, target);
  }

  void jump(int opcode, Label target, Operand... operands) {
    for (Operand operand : operands) {
      operand.push();
    }
    out.visitJumpInsn(opcode, target);
  }

  /** Jumps with {@code IFEQ} if no bit of the mask is set, with {@code IFNE} if one is. */
  void jumpOnBits(int opcode, Label target, Operand bits, Operand mask) {
    jump(opcode, target, op(LCMP, op(LAND, bits, mask), op(LCONST_0)));
  }

  /**
   * Runs one statement, and returns where it goes on if it throws, with the exception on the stack.
   */
  Label guarded(Runnable statement) {
    var start = new Label();
    var end = new Label();
    var handler = new Label();
    out.visitTryCatchBlock(start, end, handler, Type.getInternalName(Throwable.class));
    place(start);
    statement.run();
    place(end);
    return handler;
  }
}
