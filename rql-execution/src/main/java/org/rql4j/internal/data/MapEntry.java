package org.rql4j.internal.data;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;

/** One entry of a map, as a query value. */
public final class MapEntry {
  private final @Nullable Object key;
  private final @Nullable Object value;
  private final @Nullable Object hostKey;
  private final @Nullable Origin origin;

  public MapEntry(
      @Nullable Object key,
      @Nullable Object value,
      @Nullable Object hostKey,
      @Nullable Origin origin) {
    this.key = key;
    this.value = value;
    this.hostKey = hostKey;
    this.origin = origin;
  }

  public @Nullable Object key() {
    return key;
  }

  public @Nullable Object value() {
    return value;
  }

  /** The key as the map holds it. */
  public @Nullable Object hostKey() {
    return hostKey;
  }

  /** Where a write into this entry goes; null for an entry that stands alone. */
  public @Nullable Origin origin() {
    return origin;
  }

  /**
   * The map of an entry, and how the query came to it.
   *
   * @param item what {@code get} read the map from, which may be another entry
   * @param via the operand of that {@code get}
   */
  public record Origin(Map<?, ?> map, @Nullable Object item, @Nullable Expr via) {}
}
