package org.rql4j.tools;

import java.util.Locale;

/**
 * One argument of a tool.
 *
 * @param type its JSON type
 * @param description for the agent; empty if the name says it all
 */
record ToolParameter(String name, JsonType type, String description, boolean required) {
  /** The JSON types that tools take. */
  enum JsonType {
    STRING(String.class),
    BOOLEAN(Boolean.class),
    NUMBER(Number.class);

    private final Class<?> javaType;

    JsonType(Class<?> javaType) {
      this.javaType = javaType;
    }

    boolean accepts(Object value) {
      return javaType.isInstance(value);
    }

    /** The name in a JSON Schema. */
    String schemaName() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
