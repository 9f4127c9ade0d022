package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.hint.MemberHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.result.Code;

/** Notices a key of {@code distinct} or {@code group-by} that most items do not have. */
final class KeyPresence {
  private final Expr key;
  private long missing;
  private boolean warned;

  KeyPresence(Expr key) {
    this.key = key;
  }

  /** The key's value for an item, with null for missing. */
  @Nullable Object note(@Nullable Object value) {
    if (value == Missing.VALUE) {
      missing++;
      return null;
    }
    return value;
  }

  void reset() {
    missing = 0;
  }

  void warnIfMostlyMissing(Run run, long items) {
    long present = items - missing;
    if (warned
        || present == 0
        || missing <= present
        || !(key instanceof Expr.Path path)
        || path.on() != null) {
      return;
    }
    if (path.segments().stream().noneMatch(Segment.Meta.class::isInstance)) {
      warned = true;
      String text = Unparser.of(key);
      String meta = MemberHints.asMeta(text);
      run.warn(
          Code.UNKNOWN_MEMBER,
          "'" + text + "' is missing on " + missing + " items and present on " + present,
          meta != null ? meta : "to leave out those that lack it, add `where has(" + text + ")`",
          key);
    }
  }
}
