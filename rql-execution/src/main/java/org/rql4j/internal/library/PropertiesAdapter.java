package org.rql4j.internal.library;

import java.lang.reflect.Type;
import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Generics;

/** Properties read with their defaults, which the map itself does not show. */
final class PropertiesAdapter extends ContainerAdapter<Properties> {
  private PropertiesAdapter() {
    super(Properties.class);
  }

  static TypeAdapter<?> create() {
    return new PropertiesAdapter();
  }

  @Override
  public Type contentType(Type declared) {
    return Generics.mapOf(String.class, String.class);
  }

  /** A value that is no text would be hidden from {@code getProperty}. */
  @Override
  public Type elementType() {
    return String.class;
  }

  @Override
  public @Nullable Properties wrap(@Nullable Object content) {
    if (content == null) {
      return null;
    }
    var properties = new Properties();
    properties.putAll((Map<?, ?>) content);
    return properties;
  }

  @Override
  public Object content(Properties properties) {
    return new AbstractMap<Object, Object>() {
      @Override
      public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
      }

      @Override
      public @Nullable Object get(@Nullable Object key) {
        Object own = key == null ? null : properties.get(key);
        return own == null && key instanceof String name ? properties.getProperty(name) : own;
      }

      @Override
      public @Nullable Object put(Object key, Object value) {
        return properties.put(key, value);
      }

      @Override
      public @Nullable Object remove(@Nullable Object key) {
        return properties.remove(key);
      }

      @Override
      public Set<Entry<Object, Object>> entrySet() {
        var all = new LinkedHashMap<>(properties);
        properties
            .stringPropertyNames()
            .forEach(name -> all.computeIfAbsent(name, absent -> properties.getProperty(name)));
        return all.entrySet();
      }
    };
  }
}
