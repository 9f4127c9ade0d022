package org.rql4j.internal.exec;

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

/**
 * The undo history and the reviews of an engine, or of one view. Each has the label of the request
 * that made it, and the call of a tool reaches only those with its own. Thread-safe.
 */
final class Ledger {
  private static final int MAX_REVIEWS = 32;

  private final int historySize;
  private final boolean shared;
  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();
  private final Map<String, Pending> reviews = new LinkedHashMap<>();

  /** A class, because two requests with one text are still two steps. */
  static final class Step {
    final Journal journal;
    private final @Nullable Object label;

    private Step(Journal journal, @Nullable Object label) {
      this.journal = journal;
      this.label = label;
    }
  }

  private record Pending(Reviewed reviewed, @Nullable Object label) {}

  /** A ledger that is not {@code shared} has one caller, and ignores labels. */
  Ledger(int historySize, boolean shared) {
    this.historySize = historySize;
    this.shared = shared;
  }

  synchronized void record(Journal journal, @Nullable Object label) {
    undone.clear();
    done.push(new Step(journal, labelOr(label)));
    if (done.size() > historySize) {
      done.removeLast();
    }
  }

  /** The steps to undo, or else to redo, the next one first. */
  synchronized List<Step> steps(boolean back) {
    return (back ? done : undone).stream().filter(step -> reaches(step.label)).toList();
  }

  @Nullable Step next(boolean back) {
    List<Step> steps = steps(back);
    return steps.isEmpty() ? null : steps.get(0);
  }

  /** Replaces a step that has been reversed by its opposite, unless it was forgotten meanwhile. */
  synchronized void turn(boolean back, Step reversed, Journal opposite) {
    if ((back ? done : undone).remove(reversed)) {
      (back ? undone : done).push(new Step(opposite, reversed.label));
    }
  }

  synchronized void forgetNewest() {
    done.remove(next(true));
  }

  synchronized void clear() {
    done.removeAll(steps(true));
    undone.removeAll(steps(false));
  }

  /** The token under which the review is kept. Nobody can guess it. */
  synchronized String keep(Reviewed reviewed, @Nullable Object label) {
    String token = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    reviews.put(token, new Pending(reviewed, labelOr(label)));
    if (reviews.size() > MAX_REVIEWS) {
      reviews.remove(reviews.keySet().iterator().next());
    }
    return token;
  }

  synchronized @Nullable Reviewed take(String token) {
    Pending pending = reviews.get(token.strip());
    if (pending == null || !reaches(pending.label)) {
      return null;
    }
    reviews.remove(token.strip());
    return pending.reviewed;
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
