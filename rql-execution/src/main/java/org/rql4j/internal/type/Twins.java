package org.rql4j.internal.type;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Reflects on a class that mentions one which is absent, such as that of an optional library. Java
 * lists none of its fields, or none of its methods. So it is loaded again, as a twin that never
 * runs, beside empty stand-ins for what is absent, and the twin's members lead to those of the
 * class.
 */
public final class Twins extends ClassLoader {
  private final Class<?> original;
  private final Set<Class<?>> standIns = ConcurrentHashMap.newKeySet();

  private Twins(Class<?> original) {
    super(original.getClassLoader());
    this.original = original;
  }

  /** Those of its fields whose type is there. */
  public static Field[] fieldsOf(Class<?> type) {
    try {
      return Arrays.stream(new Twins(type).loadClass(type.getName()).getDeclaredFields())
          .filter(field -> !isAbsent(field.getType()))
          .toArray(Field[]::new);
    } catch (ClassNotFoundException | LinkageError noClassFile) {
      return new Field[0];
    }
  }

  /** Those of its methods that mention nothing absent. */
  static Method[] methodsOf(Class<?> type) {
    try {
      return Arrays.stream(new Twins(type).loadClass(type.getName()).getDeclaredMethods())
          .filter(
              method ->
                  !isAbsent(method.getReturnType())
                      && Arrays.stream(method.getParameterTypes()).noneMatch(Twins::isAbsent))
          .toArray(Method[]::new);
    } catch (ClassNotFoundException | LinkageError noClassFile) {
      return new Method[0];
    }
  }

  private static boolean isAbsent(Class<?> type) {
    return type.isArray()
        ? isAbsent(type.getComponentType())
        : type.getClassLoader() instanceof Twins twins && twins.standIns.contains(type);
  }

  /** The class that a twin stands for; any other class as it is. */
  public static Class<?> real(Class<?> type) {
    if (!(type.getClassLoader() instanceof Twins twins)) {
      return type;
    }
    try {
      return Class.forName(type.getName(), false, twins.getParent());
    } catch (ClassNotFoundException absent) {
      return Object.class;
    }
  }

  static boolean isTwin(java.lang.reflect.Member member) {
    return member.getDeclaringClass().getClassLoader() instanceof Twins;
  }

  /** What calls the real method that a twin's stands for, or reads or writes the real field. */
  static MethodHandle handle(java.lang.reflect.Member member, boolean writes)
      throws IllegalAccessException {
    Class<?> owner = real(member.getDeclaringClass());
    Twins.class.getModule().addReads(owner.getModule());
    MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
    try {
      if (member instanceof Method method) {
        List<Class<?>> parameters =
            Arrays.stream(method.getParameterTypes()).<Class<?>>map(Twins::real).toList();
        return lookup
            .findVirtual(
                owner,
                method.getName(),
                MethodType.methodType(real(method.getReturnType()), parameters))
            .asFixedArity();
      }
      Class<?> type = real(((Field) member).getType());
      return writes
          ? lookup.findSetter(owner, member.getName(), type)
          : lookup.findGetter(owner, member.getName(), type);
    } catch (NoSuchMethodException | NoSuchFieldException changedOnDisk) {
      throw new IllegalStateException(
          "the class file of " + owner.getName() + " is not the one that was loaded",
          changedOnDisk);
    }
  }

  /**
   * A supertype that is not public can be extended only from its own loader, so it needs a twin
   * too.
   */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    for (Class<?> type : Generics.supertypes(original)) {
      if (type.getName().equals(name)
          && (type == original || !Modifier.isPublic(type.getModifiers()) || type.isSealed())) {
        return twinOf(type);
      }
    }
    try {
      return super.loadClass(name, resolve);
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      var writer = new ClassWriter(0);
      writer.visit(
          Opcodes.V17,
          Opcodes.ACC_PUBLIC,
          name.replace('.', '/'),
          null,
          "java/lang/Throwable",
          null);
      Class<?> standIn = define(name, writer.toByteArray());
      standIns.add(standIn);
      return standIn;
    }
  }

  private Class<?> twinOf(Class<?> type) throws ClassNotFoundException {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(type.getName());
      }
      return define(type.getName(), file.readAllBytes());
    } catch (IOException e) {
      throw new ClassNotFoundException(type.getName(), e);
    }
  }

  private Class<?> define(String name, byte[] bytes) {
    return defineClass(name, bytes, 0, bytes.length);
  }
}
