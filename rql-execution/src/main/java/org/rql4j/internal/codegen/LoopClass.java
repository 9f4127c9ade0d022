package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The class around a generated loop: its constants, its constructor, and defining it. */
final class LoopClass {
  static final String BASE = Type.getInternalName(GeneratedLoop.class);

  private static final String NAME = BASE + "$Compiled";

  private final ClassWriter writer =
      new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
        @Override
        protected String getCommonSuperClass(String one, String other) {
          // The code casts whatever it passes on, so no class has to be loaded to answer.
          return "java/lang/Object";
        }
      };
  private final List<Object> constants = new ArrayList<>();
  private final List<Class<?>> constantTypes = new ArrayList<>();

  LoopClass() {
    // The size of the method bounds the work of computing its frames.
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
    writer.visit(V17, ACC_FINAL | ACC_SUPER, NAME, null, BASE, null);
  }

  MethodVisitor runMethod() {
    return writer.visitMethod(ACC_PUBLIC, "run", "(Ljava/lang/Object;II)I", null, null);
  }

  /** Pushes an object from a static final field, which the JIT treats as a constant. */
  void loadConstant(MethodVisitor method, Object value, Class<?> type) {
    method.visitFieldInsn(GETSTATIC, NAME, "c" + constants.size(), Type.getDescriptor(type));
    constants.add(value);
    constantTypes.add(type);
  }

  /** Defines the class and makes an instance. */
  GeneratedLoop define() {
    writeInitializer();
    MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, BASE, "<init>", "()V", false);
    end(constructor, RETURN);
    MethodVisitor fresh = writer.visitMethod(0, "fresh", "()L" + BASE + ";", null, null);
    fresh.visitTypeInsn(NEW, NAME);
    fresh.visitInsn(DUP);
    fresh.visitMethodInsn(INVOKESPECIAL, NAME, "<init>", "()V", false);
    end(fresh, ARETURN);
    try {
      Class<?> defined =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(writer.toByteArray(), constants.toArray(), true)
              .lookupClass();
      return (GeneratedLoop) defined.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("a generated loop cannot be loaded", e);
    }
  }

  private void writeInitializer() {
    MethodVisitor init = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    String handles = "java/lang/invoke/MethodHandles";
    String lookup = "L" + handles + "$Lookup;";
    init.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()" + lookup, false);
    init.visitLdcInsn("_");
    init.visitLdcInsn(Type.getType(Object[].class));
    String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
    init.visitMethodInsn(INVOKESTATIC, handles, "classData", classData, false);
    init.visitTypeInsn(CHECKCAST, Type.getInternalName(Object[].class));
    for (int i = 0; i < constants.size(); i++) {
      Type type = Type.getType(constantTypes.get(i));
      writer.visitField(ACC_STATIC | ACC_FINAL, "c" + i, type.getDescriptor(), null, null);
      init.visitInsn(DUP);
      init.visitLdcInsn(i);
      init.visitInsn(AALOAD);
      init.visitTypeInsn(CHECKCAST, type.getInternalName());
      init.visitFieldInsn(PUTSTATIC, NAME, "c" + i, type.getDescriptor());
    }
    end(init, RETURN);
  }

  private static void end(MethodVisitor method, int returnOpcode) {
    method.visitInsn(returnOpcode);
    method.visitMaxs(0, 0);
    method.visitEnd();
  }
}
