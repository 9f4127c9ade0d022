package org.rql4j.internal.mutate;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Truth;

/** Compares values more leniently than a {@link Fingerprint} does. */
final class LenientEquality {
  private static final int ROUNDING_ULPS = 4;

  private LenientEquality() {}

  /** Whether {@code ==} is known to hold for two values as a query sees them. */
  static boolean isSame(Run run, @Nullable Object old, @Nullable Object now) {
    try {
      return Equality.equal(run, old, now) == Truth.TRUE;
    } catch (RuntimeException | Error undecided) {
      return false;
    }
  }

  /**
   * Whether a setter that was given {@code old} has kept it as well as can be asked: it may round
   * in converting a unit, and store a copy of an object. Both values are the host's own.
   */
  static boolean isKept(Run run, @Nullable Object old, @Nullable Object now) {
    Object wanted = run.enter(old);
    Object got = run.enter(now);
    if (wanted == null || got == null) {
      return false;
    } else if (wanted instanceof Double a && got instanceof Double b) {
      return Double.isFinite(a) && Math.abs(a - b) <= ROUNDING_ULPS * Math.ulp(a);
    } else if (wanted instanceof Float a && got instanceof Float b) {
      return Float.isFinite(a) && Math.abs(a - b) <= ROUNDING_ULPS * Math.ulp(a);
    }
    return run.kind(wanted) == Kind.OBJECT
        ? Objects.equals(Fingerprint.of(run, old, true), Fingerprint.of(run, now, true))
        : isSame(run, wanted, got);
  }
}
