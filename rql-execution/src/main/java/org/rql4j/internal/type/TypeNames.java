package org.rql4j.internal.type;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Json;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.data.Views;

/** The names under which types appear in results, schemas and messages. */
public final class TypeNames {
  private static final Map<Class<?>, String> PROTOCOL_NAMES =
      Map.ofEntries(
          Map.entry(String.class, "string"),
          Map.entry(CharSequence.class, "string"),
          Map.entry(Object.class, "object"),
          Map.entry(boolean.class, "bool"),
          Map.entry(Boolean.class, "bool"),
          Map.entry(Integer.class, "int"),
          Map.entry(Long.class, "long"),
          Map.entry(Short.class, "short"),
          Map.entry(Byte.class, "byte"),
          Map.entry(Double.class, "double"),
          Map.entry(Float.class, "float"),
          Map.entry(Character.class, "char"),
          Map.entry(CalendarDuration.class, "Duration"),
          Map.entry(DecimalLiteral.class, "double"),
          Map.entry(ValueList.class, "List"),
          Map.entry(ObjectLiteral.class, "Dictionary"),
          Map.entry(Json.class, "json"),
          Map.entry(MapEntry.class, "Entry"));

  private final Map<Class<?>, String> displayNames;

  public TypeNames(Map<Class<?>, String> displayNames) {
    this.displayNames = Map.copyOf(displayNames);
  }

  /** The short name that {@code $type} gives. */
  public String of(Class<?> type) {
    Class<?> named = nearestNamed(type);
    String name = displayNames.get(named);
    if (name == null) {
      name = PROTOCOL_NAMES.get(named);
    }
    if (name != null) {
      return name;
    } else if (Views.isView(named)) {
      return Map.class.isAssignableFrom(named) ? "Dictionary" : "List";
    }
    return named.isArray() ? of(named.getComponentType()) + "[]" : named.getSimpleName();
  }

  /** The name with type arguments, as schemas write it: {@code Dictionary<string, double>}. */
  public String of(Type type) {
    Class<?> raw = Generics.raw(type);
    if (!(type instanceof ParameterizedType generic)) {
      return of(raw);
    }
    boolean jdkMap = Map.class.isAssignableFrom(raw) && Openness.isJdk(raw);
    var text = new StringJoiner(", ", (jdkMap ? "Dictionary" : of(raw)) + "<", ">");
    for (Type argument : generic.getActualTypeArguments()) {
      text.add(of(argument));
    }
    return text.toString();
  }

  /** Every name, in lower case, for which {@code is} holds of the class. */
  Set<String> allOf(List<Class<?>> supertypes) {
    var names = new HashSet<String>();
    for (Class<?> type : supertypes) {
      for (String name : List.of(of(type), nearestNamed(type).getSimpleName(), type.getName())) {
        names.add(name.toLowerCase(Locale.ROOT));
      }
    }
    return names;
  }

  /** Anonymous classes, lambdas, proxies and enum bodies go by the type they were written as. */
  public static Class<?> nearestNamed(Class<?> type) {
    String name = type.getName();
    boolean generated =
        type.isSynthetic()
            || name.contains("CGLIB$$")
            || name.contains("$HibernateProxy")
            || name.startsWith("AutoValue_", name.lastIndexOf('.') + 1)
            || name.contains("$AutoValue_");
    if (!type.isAnonymousClass() && !generated && !Proxy.isProxyClass(type)) {
      return type;
    }
    Class<?> base = type.getSuperclass();
    if (base != null && base != Object.class && base != Proxy.class) {
      return nearestNamed(base);
    }
    Class<?>[] interfaces = type.getInterfaces();
    return interfaces.length > 0 ? interfaces[0] : Object.class;
  }
}
