package org.rql4j.internal.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.MemberSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.ClassMembers;
import org.rql4j.internal.type.Generics;

/**
 * A generated protobuf message or builder shows its fields, and none of the runtime's machinery.
 */
final class Messages extends TypeAdapter<Object> {
  private static final String NUMBER_SUFFIX = "_FIELD_NUMBER";

  private final AccessPolicy policy;

  private Messages(Class<?> type, AccessPolicy policy) {
    super(Libraries.erased(type));
    this.policy = policy;
  }

  static TypeAdapter<?> of(Class<?> type, AccessPolicy policy) {
    return new Messages(type, policy);
  }

  @Override
  public Nature nature() {
    return Nature.OPAQUE;
  }

  /** The full runtime and the lite one both declare a constant for each field. */
  @Override
  public void members(MemberTable<Object> members) {
    Class<?> type = members.type();
    if (!policy.admits(type) && !type.getName().startsWith("com.google.protobuf.")) {
      return;
    }
    var methods = new HashMap<String, Method>();
    for (Method method : type.getDeclaredMethods()) {
      if (method.getParameterCount() == 0
          && !method.isBridge()
          && Modifier.isPublic(method.getModifiers())
          && !Modifier.isStatic(method.getModifiers())) {
        methods.put(squeezed(method.getName()), method);
      }
    }
    // A builder is nested in its message.
    Class<?> message =
        type.getSimpleName().equals("Builder")
            ? requireNonNullElse(type.getEnclosingClass(), type)
            : type;
    for (Field constant : message.getDeclaredFields()) {
      String name = constant.getName();
      if (name.endsWith(NUMBER_SUFFIX)) {
        add(
            members,
            squeezed(name.substring(0, name.length() - NUMBER_SUFFIX.length())),
            constant,
            methods);
      }
    }
  }

  private static String squeezed(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  private static void add(
      MemberTable<Object> members, String field, Field number, Map<String, Method> methods) {
    Method getter = methods.get("get" + field);
    String suffix = "";
    if (getter == null
        || (Map.class == getter.getReturnType() && methods.containsKey("get" + field + "map"))) {
      suffix = getter == null ? "list" : "map";
      getter = methods.get("get" + field + suffix);
    }
    if (getter == null) {
      return;
    }
    String written =
        getter
            .getName()
            .substring("get".length(), getter.getName().length() - suffix.length())
            .replace("_", "");
    Class<?> type = members.type();
    var get = new LibraryMethod(type, getter.getName());
    Method presence = methods.get("has" + field);
    LibraryMethod has = presence == null ? null : new LibraryMethod(type, presence.getName());
    boolean unsigned = isUnsigned(number.getDeclaringClass(), number);
    MemberSpec<Object, Object> member =
        ((ClassMembers) members)
            .add(
                Character.toLowerCase(written.charAt(0)) + written.substring(1),
                typeOf(getter, has != null),
                message ->
                    has != null && !has.<Boolean>call(message)
                        ? null
                        : unsigned ? unsigned(get.call(message)) : get.call(message));
    member.owning();
    if (has != null) {
      member.optional();
    }
    String property = getter.getName().substring("get".length());
    if (!unsigned
        && type != number.getDeclaringClass()
        && LibraryMethod.exists(type, "set" + property, getter.getReturnType())) {
      var set = new LibraryMethod(type, "set" + property, getter.getReturnType());
      var clear = new LibraryMethod(type, "clear" + property);
      member.setter(
          (builder, value) -> {
            if (value == null) {
              clear.call(builder);
            } else {
              set.call(builder, value);
            }
          });
    }
  }

  private static Type typeOf(Method getter, boolean optional) {
    Class<?> type = getter.getReturnType();
    if (type.getSimpleName().equals("ProtocolStringList")) {
      return Generics.listOf(String.class);
    }
    return optional ? Generics.boxed(type) : getter.getGenericReturnType();
  }

  /** Only the full runtime knows. */
  private static boolean isUnsigned(Class<?> message, Field number) {
    if (!LibraryMethod.exists(message, "getDescriptor")) {
      return false;
    }
    try {
      Object descriptor = new LibraryMethod(message, "getDescriptor").callWith();
      number.trySetAccessible();
      Object field =
          new LibraryMethod(requireNonNull(descriptor).getClass(), "findFieldByNumber", int.class)
              .call(descriptor, number.getInt(null));
      return isUnsigned(new LibraryMethod(field.getClass(), "getType").<Enum<?>>call(field));
    } catch (IllegalAccessException closedModule) {
      return false;
    }
  }

  static boolean isUnsigned(Enum<?> fieldType) {
    return fieldType.name().startsWith("UINT") || fieldType.name().startsWith("FIXED");
  }

  /** Java keeps an unsigned number in the bits of a signed one. */
  static @Nullable Object unsigned(@Nullable Object bits) {
    if (bits instanceof List<?> list) {
      return new Indexed(list.size(), index -> unsigned(list.get(index)));
    } else if (bits instanceof Long wide) {
      return wide < 0 ? new BigInteger(Long.toUnsignedString(wide)) : wide;
    } else if (bits instanceof Short narrow) {
      return Short.toUnsignedInt(narrow);
    } else if (bits instanceof Byte narrow) {
      return Byte.toUnsignedInt(narrow);
    }
    return bits instanceof Integer narrow ? (Object) Integer.toUnsignedLong(narrow) : bits;
  }
}
