package org.rql4j.agent.program;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.annotation.RqlHidden;

/**
 * Shows a collection, map or text that the program implements itself by its fields, as reading it
 * any other way would run its code. A query can still ask for that, by naming {@code contents}.
 */
final class OwnContainers extends TypeAdapter<Object> {
  private static final Set<String> READERS =
      Set.of("iterator", "size", "get", "entrySet", "containsKey", "charAt", "length");

  /** Their containers are read as such, like the JDK's. */
  private static final List<String> LIBRARIES =
      List.of(
          "kotlin.",
          "kotlinx.",
          "scala.",
          "clojure.",
          "groovy.",
          "io.vavr.",
          "com.google.",
          "com.github.benmanes.",
          "com.fasterxml.",
          "tools.jackson.",
          "com.carrotsearch.",
          "gnu.trove.",
          "it.unimi.",
          "org.agrona.",
          "org.apache.commons.",
          "org.apache.avro.",
          "org.eclipse.collections.",
          "org.hibernate.",
          "org.springframework.");

  private OwnContainers(Class<Object> type) {
    super(type);
  }

  /** The adapter for a class that declares such code; null for any other. */
  @SuppressWarnings("unchecked") // An adapter is only ever handed instances of its target.
  static @Nullable TypeAdapter<?> of(Class<?> type) {
    if (Stream.of(Iterable.class, Map.class, CharSequence.class)
            .noneMatch(kind -> kind.isAssignableFrom(type))
        || LIBRARIES.stream().anyMatch(type.getName()::startsWith)) {
      return null;
    }
    for (Method method : Reflection.methodsOf(type)) {
      if (READERS.contains(method.getName())) {
        return new OwnContainers((Class<Object>) type);
      }
    }
    return null;
  }

  @Override
  public Nature nature() {
    return Nature.OBJECT;
  }

  @Override
  public void members(MemberTable<Object> members) {
    if (!members.has("contents")) {
      members
          .add("contents", Object.class, OwnContainers::contentsOf)
          .describe("as the program's own code gives them");
      members.explicitOnly("contents");
    }
  }

  private static Object contentsOf(Object container) {
    if (container instanceof Map<?, ?> map) {
      return Collections.unmodifiableMap(map);
    } else if (container instanceof Iterable<?> elements) {
      return new Elements(elements);
    }
    return container.toString();
  }

  private static final class Elements implements Iterable<Object> {
    @RqlHidden private final Iterable<?> elements;

    Elements(Iterable<?> elements) {
      this.elements = elements;
    }

    @Override
    @SuppressWarnings("unchecked") // It is only read.
    public Iterator<Object> iterator() {
      return (Iterator<Object>) this.elements.iterator();
    }
  }
}
