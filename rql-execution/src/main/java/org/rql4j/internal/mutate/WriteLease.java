package org.rql4j.internal.mutate;

/**
 * A request's right to change things, which one request has at a time. A request that is stuck in
 * the host's code loses it once it is past its deadline.
 */
public interface WriteLease {
  /** Throws {@code timeout} if the statement is past its deadline. */
  void requireInTime();

  /** As {@link #requireInTime}, just before a write or a call. */
  void beginWrite();

  /** Runs a hook. No other request goes on meanwhile, however long it takes. */
  void runHook(Runnable hook);

  /** As {@link #runHook}, for one that may wait for a person. The deadline moves by that time. */
  void runApproval(Runnable hook);

  /** Waits to hold the lease again, and tells whether another request has had it meanwhile. */
  boolean regain();
}
