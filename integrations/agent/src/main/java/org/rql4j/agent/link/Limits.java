package org.rql4j.agent.link;

/** The limits of a request that sets none. */
public final class Limits {
  /** The longest that one look at the heap may be expected to stop the program. */
  public static final long MAX_PAUSE_MS = 2_000;

  /** The time for one statement. */
  public static final long TIMEOUT_MS = 15_000;

  /** The items that one statement may visit. */
  public static final long MAX_VISITED = 100_000_000;

  private Limits() {}
}
