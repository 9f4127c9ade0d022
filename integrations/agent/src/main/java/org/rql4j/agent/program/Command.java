package org.rql4j.agent.program;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What the request on this thread may do, and what it has cost. Closing it ends the request. */
public final class Command implements AutoCloseable {
  private static final ThreadLocal<Command> CURRENT = new ThreadLocal<>();

  final long maxPauseMs;
  final List<String> allowedMethods;

  private final Map<String, Object> known = new HashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final List<Long> pausesMs = new ArrayList<>();

  /** Begins a request on this thread. */
  public Command(long maxPauseMs, List<String> allowedMethods) {
    this.maxPauseMs = maxPauseMs;
    this.allowedMethods = allowedMethods;
    CURRENT.set(this);
  }

  static Command current() {
    return requireNonNull(CURRENT.get(), "no request runs on this thread");
  }

  /** A query may ask for each of its items, but the program is stopped only the first time. */
  @SuppressWarnings("unchecked") // Each key is used with one type.
  <T> T once(String key, Supplier<T> work) {
    if (!known.containsKey(key)) {
      known.put(key, work.get());
    }
    return (T) requireNonNull(known.get(key));
  }

  void paused(long millis) {
    pausesMs.add(millis);
  }

  boolean hasPaused() {
    return !pausesMs.isEmpty();
  }

  long pausedMs() {
    long total = 0;
    for (long pause : pausesMs) {
      total += pause;
    }
    return total;
  }

  /** Adds a remark to the answer. */
  public void note(String text) {
    notes.add(text);
  }

  /** The remarks, and then the pauses. */
  public List<String> notes() {
    var all = new ArrayList<>(notes);
    if (!pausesMs.isEmpty()) {
      all.add(
          "paused the program for "
              + pausedMs()
              + " ms"
              + (pausesMs.size() == 1
                  ? ""
                  : ", at most " + Collections.max(pausesMs) + " ms at a time"));
    }
    return all;
  }

  @Override
  public void close() {
    CURRENT.remove();
  }
}
