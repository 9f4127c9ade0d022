package org.rql4j.agent.program;

import java.lang.invoke.MethodHandle;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** The source {@code statics(type)}, and the adapter of its items. Thread-safe. */
final class StaticFields extends TypeAdapter<Object> {
  private final LoadedClasses classes;

  /** Soft, as an item holds its class, which the program may want to unload. */
  private final Map<Class<?>, SoftReference<Object>> items = new WeakHashMap<>();

  StaticFields(LoadedClasses classes) {
    super(Object.class);
    this.classes = classes;
  }

  /** One item, or one for each loader that has initialised a class of this name. */
  Object of(String name) {
    List<Class<?>> named = classes.named(name);
    String full = named.get(0).getName();
    if (LoadedClasses.isJdk(named.get(0))) {
      throw new RqlException(
          Code.PERMISSION_DENIED, full + " is the JDK's, and stays opaque", null);
    }
    List<Object> found = named.stream().filter(classes::isInitialized).map(this::itemOf).toList();
    if (found.isEmpty()) {
      throw new RqlException(
          Code.INVALID_VALUE,
          full + " is loaded but not initialised, and reading a static would run its initialiser",
          "ask again when the program has used the class");
    }
    return found.size() == 1 ? found.get(0) : found;
  }

  /** A line for the class's schema; empty if it has no static field. It reads none. */
  static String outline(Class<?> type) {
    var fields =
        new StringJoiner(", ", "\nstatics(\"" + type.getName() + "\") {", "}").setEmptyValue("");
    for (Field field : Reflection.fieldsOf(type)) {
      if (isShown(field) && !field.isEnumConstant()) {
        String declared = Reflection.typeOf(field).getTypeName().replaceAll("[\\w.]+[.$]", "");
        fields.add(
            field.getName()
                + " "
                + declared
                + (Modifier.isFinal(field.getModifiers()) ? " ro" : ""));
      }
    }
    return fields.toString();
  }

  private static boolean isShown(Field field) {
    return isStatic(field) && !Reflection.isAnnotated(field, "RqlHidden");
  }

  /** The class whose statics the item shows; null for any other object. */
  static @Nullable Class<?> ownerOf(Class<?> itemType) {
    return itemType.getClassLoader() instanceof ItemLoader loader ? loader.owner : null;
  }

  private synchronized Object itemOf(Class<?> type) {
    SoftReference<Object> known = items.get(type);
    Object item = known == null ? null : known.get();
    if (item == null) {
      try {
        item = new ItemLoader(type).copyOf(Statics.class.getName()).getConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
      items.put(type, new SoftReference<>(item));
    }
    return item;
  }

  @Override
  public void members(MemberTable<Object> members) {
    Class<?> owner = ownerOf(members.type());
    if (owner == null) {
      return;
    }
    // No field can have this name.
    members.add("class", String.class, item -> owner.getName());
    members.identity("class");
    var lineage = new ArrayList<Class<?>>();
    for (Class<?> type = owner;
        type != null && !LoadedClasses.isJdk(type);
        type = type.getSuperclass()) {
      lineage.add(0, type);
    }
    for (Class<?> type : lineage) {
      classes.open(type);
      for (Field field : Reflection.fieldsOf(type)) {
        if (isShown(field)) {
          add(members, type, field);
        }
      }
      for (Method method : Reflection.methodsOf(type)) {
        if (isStatic(method)
            && Modifier.isPublic(method.getModifiers())
            && !method.getName().equals("main")) {
          add(members, method);
        }
      }
    }
  }

  private static boolean isStatic(java.lang.reflect.Member member) {
    return Modifier.isStatic(member.getModifiers())
        && !member.isSynthetic()
        && !member.getName().startsWith("$");
  }

  private static void add(MemberTable<Object> members, Class<?> owner, Field field) {
    MethodHandle getter = Reflection.handle(owner, field, false);
    MemberSpec<Object, Object> member =
        members.add(field.getName(), TypeRef.of(Reflection.typeOf(field)), item -> invoke(getter));
    member.owning();
    if (!Modifier.isFinal(field.getModifiers()) && !Reflection.isAnnotated(field, "RqlReadOnly")) {
      member.setter((item, value) -> invoke(Reflection.handle(owner, field, true), value));
    }
  }

  private static void add(MemberTable<Object> members, Method method) {
    method.setAccessible(true);
    MethodSpec<Object> spec =
        members.method(
            method.getName(),
            method.getReturnType(),
            (item, call) -> {
              try {
                return method.invoke(null, call.asList().toArray());
              } catch (InvocationTargetException e) {
                throw e.getCause() instanceof Exception thrown ? thrown : e;
              }
            });
    for (Parameter parameter : method.getParameters()) {
      spec.parameter(parameter.getName(), parameter.getParameterizedType());
    }
  }

  private static @Nullable Object invoke(MethodHandle access, @Nullable Object... value) {
    try {
      return value.length == 0 ? access.invoke() : access.invoke(value[0]);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable impossible) {
      throw new AssertionError(impossible);
    }
  }

  @Override
  public @Nullable Object resolve(String typeName, String id) {
    List<Class<?>> named = typeName.equalsIgnoreCase("Statics") ? classes.inUse(id) : List.of();
    return named.size() == 1 && !LoadedClasses.isJdk(named.get(0)) ? itemOf(named.get(0)) : null;
  }

  private static final class ItemLoader extends Redefiner {
    final Class<?> owner;

    ItemLoader(Class<?> owner) {
      super("rql-statics", AGENT);
      this.owner = owner;
    }
  }
}
