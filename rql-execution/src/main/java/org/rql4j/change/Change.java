package org.rql4j.change;

import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;

/**
 * One assignment or one call, as the host's hooks see it. It holds live objects, whose members are
 * not masked.
 */
public sealed interface Change {
  /** The item that the stage works on; for {@code call source.method(…)}, the source's object. */
  Object target();

  /** The reference of the target, such as {@code Order#7}; null for a map that nothing owns. */
  @Nullable String ref();

  /**
   * One assignment of a {@code set} on one target.
   *
   * @param target for a map entry, the item that its map was read from, or else the map
   * @param owner the last object on the written path, or else the target
   * @param member the path as the query spells it, such as {@code pos.x} or {@code stock["pen"]}
   * @param newValue the converted value; for the committed hook, the value that was read back
   */
  record Assignment(
      Object target,
      @Nullable String ref,
      Object owner,
      String member,
      @Nullable Object oldValue,
      @Nullable Object newValue)
      implements Change {}

  /**
   * One invocation of a {@code call}.
   *
   * @param method the name as the host declared it
   * @param result what the method returned; null until it has run
   * @param thrown what the method or its inverse threw, which may have changed things before that;
   *     null if it returned or has not run
   */
  record Call(
      Object target,
      String ref,
      String method,
      Arguments arguments,
      @Nullable Object result,
      @Nullable Throwable thrown)
      implements Change {}
}
