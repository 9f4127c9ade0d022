package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The item around a collection method, whose members the method's argument can also name. */
public final class Scope {
  public @Nullable Object item;

  /** The list or map that the method is going through. */
  public @Nullable Object collection;

  final @Nullable Scope outer;

  private final Map<MemberStep, Answer> answers = new HashMap<>();

  private record Answer(Object collection, boolean found) {}

  Scope(@Nullable Scope outer) {
    this.outer = outer;
  }

  /** Whether an element of the collection has the name. An iterable is not walked a second time. */
  boolean anyElementHas(MemberStep name) {
    Object elements = requireNonNull(collection);
    Answer known = answers.get(name);
    if (known == null || known.collection != elements) {
      known = new Answer(elements, name.isOnAnyOf(elements));
      answers.put(name, known);
    }
    return known.found;
  }
}
