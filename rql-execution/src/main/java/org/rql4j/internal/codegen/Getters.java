package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.Type;
import org.rql4j.internal.type.Accessor;
import org.rql4j.internal.type.Member;

/** Reads a member in generated code: directly where its class is visible, else through a handle. */
final class Getters {
  private static final Set<Class<?>> UNBOXED =
      Set.of(boolean.class, int.class, long.class, float.class, double.class);

  private Getters() {}

  /** What members of several classes have in common if one instruction reads them all. */
  static Object identityOf(Member member) {
    return member.accessor() != null ? member.accessor() : requireNonNull(member.virtualGetter());
  }

  /** The primitive type that a read gives, or else {@code Object}. */
  static Class<?> typeOf(Member member) {
    Accessor accessor = member.accessor();
    return accessor != null && UNBOXED.contains(accessor.type()) ? accessor.type() : Object.class;
  }

  static Operand read(Bytecode code, Member member, Operand owner) {
    Accessor accessor = member.accessor();
    if (accessor == null) {
      return code.call(
          Function.class, "apply", code.constant(identityOf(member), Function.class), owner);
    }
    Class<?> result = typeOf(member);
    var target = (java.lang.reflect.Member) accessor.target();
    boolean needsBox = result == Object.class && accessor.type().isPrimitive();
    if (needsBox || !isVisible(target)) {
      return throughHandle(code, accessor, result, owner);
    } else if (target instanceof Method method) {
      return code.call(method, owner);
    }
    return () -> {
      code.cast(target.getDeclaringClass(), owner).push();
      code.out.visitFieldInsn(
          GETFIELD,
          Type.getInternalName(target.getDeclaringClass()),
          target.getName(),
          Type.getDescriptor(((Field) target).getType()));
    };
  }

  private static Operand throughHandle(
      Bytecode code, Accessor accessor, Class<?> result, Operand owner) {
    MethodHandle handle;
    try {
      handle = accessor.returning(result);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("a member that was accessible no longer is", e);
    }
    return () -> {
      code.constant(handle, MethodHandle.class).push();
      owner.push();
      code.out.visitMethodInsn(
          INVOKEVIRTUAL,
          Type.getInternalName(MethodHandle.class),
          "invokeExact",
          handle.type().toMethodDescriptorString(),
          false);
    };
  }

  private static boolean isVisible(java.lang.reflect.Member target) {
    Class<?> type = target.getDeclaringClass();
    Module own = Getters.class.getModule();
    if (!Modifier.isPublic(target.getModifiers())
        || !Modifier.isPublic(type.getModifiers())
        || !type.getModule().isExported(type.getPackageName(), own)) {
      return false;
    }
    own.addReads(type.getModule());
    try {
      return Class.forName(type.getName(), false, Getters.class.getClassLoader()) == type;
    } catch (ClassNotFoundException inAnotherLoader) {
      return false;
    }
  }
}
