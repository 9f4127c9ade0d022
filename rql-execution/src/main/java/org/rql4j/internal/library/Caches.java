package org.rql4j.internal.library;

import java.lang.reflect.Type;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Generics;

/** The caches of Guava and Caffeine read as maps. A read loads nothing, and renews no entry. */
final class Caches extends ContainerAdapter<Object> {
  private final Class<?> type;
  private final LibraryMethod asMap;
  private final @Nullable LibraryMethod policy;
  private final @Nullable LibraryMethod quietly;

  private Caches(Class<?> type) {
    super(Libraries.erased(type));
    this.type = type;
    asMap = new LibraryMethod(type, "asMap");
    Class<?> policyType = LibraryMethod.classBeside(type, type.getPackageName() + ".Policy");
    boolean canPeek =
        policyType != null
            && LibraryMethod.exists(type, "policy")
            && LibraryMethod.exists(policyType, "getIfPresentQuietly", Object.class);
    policy = canPeek ? new LibraryMethod(type, "policy") : null;
    quietly =
        policyType != null && canPeek
            ? new LibraryMethod(policyType, "getIfPresentQuietly", Object.class)
            : null;
  }

  static TypeAdapter<?> of(Class<?> type) {
    return new Caches(type);
  }

  @Override
  public Type contentType(Type declared) {
    return Generics.resolve(View.mapType(type), declared);
  }

  @Override
  public Type elementType() {
    return Object.class;
  }

  @Override
  public Object content(Object cache) {
    Map<Object, Object> map = asMap.call(cache);
    return new AbstractMap<Object, Object>() {
      @Override
      public boolean containsKey(@Nullable Object key) {
        return key != null && map.containsKey(key);
      }

      @Override
      public @Nullable Object get(@Nullable Object key) {
        if (key == null) {
          return null;
        }
        // A search of the entries is the only quiet way into Guava's cache.
        return policy == null || quietly == null
            ? super.get(key)
            : quietly.call(policy.call(cache), key);
      }

      @Override
      public @Nullable Object put(Object key, Object value) {
        return map.put(key, value);
      }

      @Override
      public @Nullable Object remove(@Nullable Object key) {
        return map.remove(key);
      }

      @Override
      public Set<Entry<Object, Object>> entrySet() {
        return map.entrySet();
      }
    };
  }
}
