package org.rql4j.spring;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.springframework.cache.Cache;
import org.springframework.util.ClassUtils;

/** One entry of {@code rql.allowed-methods}. */
final class AllowedMethod<T> extends TypeAdapter<T> {
  private final String name;

  private AllowedMethod(Class<T> type, String name) {
    super(type);
    this.name = name;
  }

  /** Checks the entry now, so that a slip stops the start and not a later query. */
  static AllowedMethod<?> parse(String entry, @Nullable ClassLoader loader) {
    String[] parts = entry.split("#", -1);
    if (parts.length != 2) {
      throw refusal(entry, "is not of the form com.example.Type#method");
    } else if (!ClassUtils.isPresent(parts[0], loader)) {
      throw refusal(entry, "names a class that does not exist");
    }
    Class<?> type = ClassUtils.resolveClassName(parts[0], loader);
    if (Arrays.stream(type.getMethods())
        .noneMatch(m -> m.getName().equals(parts[1]) && !Modifier.isStatic(m.getModifiers()))) {
      throw refusal(entry, "names no public instance method");
    }
    return new AllowedMethod<>(type, parts[1]);
  }

  private static IllegalArgumentException refusal(String entry, String reason) {
    return new IllegalArgumentException("rql.allowed-methods: '" + entry + "' " + reason);
  }

  @Override
  public void members(MemberTable<T> members) {
    // A cache has an evict already, which unlike its own finds a key of any type.
    if (!(Cache.class.isAssignableFrom(members.type()) && name.equals("evict"))) {
      members.allowMethods(name);
    }
  }
}
