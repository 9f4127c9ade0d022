package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.mutate.Journal;
import org.rql4j.internal.run.SharedMemory;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;

/**
 * The undo history and the reviews of an engine, or of one view. Each has the label of the request
 * that made it, and the call of a tool reaches only those with its own. Thread-safe.
 */
final class HistoryStore implements SharedMemory.Keeper {
  private static final int MAX_REVIEWS = 32;

  /**
   * Beyond this, only the newest step or review is kept, so that queries seldom have to make room.
   */
  private static final long USUAL_BYTES = SharedMemory.LIMIT / 2;

  private final int historySize;
  private final boolean shared;
  private final SharedMemory.Share share = new SharedMemory.Share(this);
  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();
  private final Map<String, Pending> reviews = new LinkedHashMap<>();
  private long additions;
  private boolean hasDroppedSteps;

  /** A class, because two requests with one text are still two steps. */
  static final class Step {
    final Journal journal;
    private final @Nullable Object label;
    private long position;

    private Step(Journal journal, @Nullable Object label) {
      this.journal = journal;
      this.label = label;
    }

    private long bytes() {
      return journal.bytes() + 4L * journal.query().length();
    }
  }

  private record Pending(
      PendingReview reviewed, @Nullable Object label, long bytes, long position) {}

  /** A ledger that is not {@code shared} has one caller, and ignores labels. */
  HistoryStore(int historySize, boolean shared) {
    this.historySize = historySize;
    this.shared = shared;
  }

  /** Adds a step, and returns a warning if there is no room for it. */
  List<Diagnostic> record(Journal journal, @Nullable Object label) {
    var step = new Step(journal, labelOr(label));
    synchronized (this) {
      List.copyOf(undone).forEach(each -> drop(undone, each));
      push(done, step);
      if (done.size() > historySize) {
        drop(done, done.getLast());
      }
      shedToUsualSize();
    }
    SharedMemory.trim();
    synchronized (this) {
      return !hasDroppedSteps || done.contains(step) ? List.of() : List.of(notKept(step));
    }
  }

  private static Diagnostic notKept(Step step) {
    return Diagnostic.warning(
        Code.BUDGET_EXCEEDED,
        "the changes stay, but cannot be undone: there is no room for about "
            + (1 + (step.bytes() >> 20))
            + " MB of old values (the memory limit)");
  }

  /** The steps to undo, or else to redo, the next one first. */
  synchronized List<Step> steps(boolean back) {
    return (back ? done : undone).stream().filter(step -> reaches(step.label)).toList();
  }

  synchronized @Nullable Step next(boolean back) {
    for (Step step : back ? done : undone) {
      if (reaches(step.label)) {
        return step;
      }
    }
    return null;
  }

  /** Replaces a step that has been reversed by its opposite, unless it was forgotten meanwhile. */
  void markReversed(boolean back, Step reversed, Journal opposite) {
    synchronized (this) {
      if (drop(back ? done : undone, reversed)) {
        push(back ? undone : done, new Step(opposite, reversed.label));
      }
    }
    SharedMemory.trim();
  }

  synchronized void forgetNewest() {
    Step newest = next(true);
    if (newest != null) {
      drop(done, newest);
    }
  }

  synchronized void clear() {
    steps(true).forEach(step -> drop(done, step));
    steps(false).forEach(step -> drop(undone, step));
    hasDroppedSteps = false;
  }

  /** The token under which the review is kept. Nobody can guess it. */
  String keep(PendingReview reviewed, @Nullable Object label) {
    String token = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    long bytes = reviewed.bytes();
    synchronized (this) {
      reviews.put(token, new Pending(reviewed, labelOr(label), bytes, ++additions));
      share.add(bytes);
      if (reviews.size() > MAX_REVIEWS) {
        dropReview(reviews.keySet().iterator().next());
      }
      shedToUsualSize();
    }
    SharedMemory.trim();
    return token;
  }

  synchronized @Nullable PendingReview take(String token) {
    Pending pending = reviews.get(token.strip());
    if (pending == null || !reaches(pending.label)) {
      return null;
    }
    dropReview(token.strip());
    return pending.reviewed;
  }

  private void shedToUsualSize() {
    while (share.bytes() > USUAL_BYTES && done.size() + undone.size() + reviews.size() > 1) {
      shed();
    }
  }

  @Override
  public synchronized void shed() {
    Deque<Step> steps = oldestIn(undone) < oldestIn(done) ? undone : done;
    String token = reviews.isEmpty() ? null : reviews.keySet().iterator().next();
    if (token != null && requireNonNull(reviews.get(token)).position < oldestIn(steps)) {
      dropReview(token);
    } else if (!steps.isEmpty()) {
      drop(steps, steps.getLast());
      hasDroppedSteps = true;
    }
  }

  private static long oldestIn(Deque<Step> steps) {
    return steps.isEmpty() ? Long.MAX_VALUE : steps.getLast().position;
  }

  /** Whether steps have been dropped to save memory. */
  synchronized boolean hasDroppedSteps() {
    return hasDroppedSteps;
  }

  private void push(Deque<Step> steps, Step step) {
    step.position = ++additions;
    steps.push(step);
    share.add(step.bytes());
  }

  private boolean drop(Deque<Step> steps, Step step) {
    boolean held = steps.removeLastOccurrence(step);
    share.add(held ? -step.bytes() : 0);
    return held;
  }

  private void dropReview(String token) {
    share.add(-requireNonNull(reviews.remove(token)).bytes);
  }

  /** Whatever runs inside a tool's call belongs to the caller of that tool. */
  private static @Nullable Object labelOr(@Nullable Object given) {
    Context.ToolCall call = Context.current().toolCall();
    return call == null ? given : call.label();
  }

  private boolean reaches(@Nullable Object label) {
    return !shared || Objects.equals(label, labelOr(label));
  }
}
