package org.rql4j.options;

/** The limits that a request can set. */
public enum Budget {
  /**
   * The items that a statement may visit: those of its sources, of {@code recurse} and {@code
   * range}, and the elements that a list's methods look at.
   */
  MAX_VISITED("maxVisited", 1_000_000, 1),
  /** Wall-clock milliseconds for one statement. */
  TIMEOUT_MS("timeoutMs", 2000, 1),
  /** Rows or items returned; the rest are only counted. */
  MAX_ROWS("maxRows", 50, 0),
  /** Elements shown of a list or map inside a cell. */
  MAX_LIST_ITEMS("maxListItems", 20, 0),
  /** The greatest depth of {@code recurse}. */
  MAX_DEPTH("maxDepth", 16, 1),
  /** The size of the result as compact JSON. */
  MAX_OUTPUT_BYTES("maxOutputBytes", 65_536, 64),
  /** Targets of one {@code set} or {@code call}. The engine checks it against its own ceiling. */
  MAX_MUTATION_TARGETS("maxMutationTargets", 20, 0);

  private final String key;
  private final long defaultValue;
  private final long least;

  Budget(String key, long defaultValue, long least) {
    this.key = key;
    this.defaultValue = defaultValue;
    this.least = least;
  }

  /** The field name in a request's JSON. */
  public String key() {
    return key;
  }

  /** The limit when neither the request nor the host sets one. */
  public long defaultValue() {
    return defaultValue;
  }

  /** The smallest limit that can be set. */
  public long least() {
    return least;
  }
}
