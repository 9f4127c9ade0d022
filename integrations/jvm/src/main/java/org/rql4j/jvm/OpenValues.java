package org.rql4j.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;
import javax.management.openmbean.TabularData;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;

/** Turns JMX's open types into maps, lists and text. */
final class OpenValues {
  private static final List<String> MAP_COLUMNS = List.of("key", "value");

  private final SecretRule secrets;

  OpenValues(SecretRule secrets) {
    this.secrets = secrets;
  }

  @Nullable Object plain(@Nullable Object value) {
    if (value instanceof CompositeData composite) {
      var items = new LinkedHashMap<String, @Nullable Object>();
      for (String key : composite.getCompositeType().keySet()) {
        items.put(key, plain(composite.get(key)));
      }
      return Collections.unmodifiableMap(items);
    } else if (value instanceof TabularData table) {
      return isMap(table) ? entries(table) : elements(table.values());
    } else if (value instanceof Object[] array) {
      return elements(Arrays.asList(array));
    } else if (value instanceof ObjectName name) {
      return secrets.redact(name.toString());
    }
    return value instanceof String text ? secrets.redact(text) : value;
  }

  private static boolean isMap(TabularData table) {
    return List.copyOf(table.getTabularType().getRowType().keySet()).equals(MAP_COLUMNS);
  }

  /** As a map again, since the engine masks a secret by its key. */
  private Map<@Nullable Object, @Nullable Object> entries(TabularData table) {
    var entries = new LinkedHashMap<@Nullable Object, @Nullable Object>();
    for (Object row : table.values()) {
      entries.put(
          plain(((CompositeData) row).get("key")), plain(((CompositeData) row).get("value")));
    }
    return Collections.unmodifiableMap(entries);
  }

  private List<@Nullable Object> elements(Collection<?> values) {
    var elements = new ArrayList<@Nullable Object>();
    values.forEach(value -> elements.add(plain(value)));
    return Collections.unmodifiableList(elements);
  }
}
