package org.rql4j.internal.coerce;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.SecretNames.Sign;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Parts;
import org.rql4j.internal.value.Reads;

/** Finds secrets in a value that is about to be stored. */
public final class SecretCheck {
  private static final int MAX_DEPTH = 64;

  private SecretCheck() {}

  /** Whether a query would see a mask in the value, short of the objects that it refers to. */
  public static boolean isOrHoldsSecret(Run run, @Nullable Object seen) {
    return run.secrets().enabled() && search(run, seen, 0);
  }

  /** Whether an object or map has a masked value under a name that is no secret's. */
  public static boolean hasSecretValue(Run run, Object pair) {
    if (run.kind(pair) != Kind.MAP) {
      return run.model(pair).members().all().stream()
          .filter(member -> member.sign() == Sign.VALUE || member.sign() == Sign.DATA)
          .anyMatch(member -> Reads.quietly(run, member, pair) == Intake.SECRET);
    }
    for (Iterator<@Nullable Object> entries = Lists.iterator(run, pair); entries.hasNext(); ) {
      run.meter().tick();
      if (entries.next() instanceof MapEntry entry
          && entry.value() == Intake.SECRET
          && entry.key() instanceof String key
          && !run.secrets().isSecretName(key)) {
        return true;
      }
    }
    return false;
  }

  private static boolean search(Run run, @Nullable Object value, int depth) {
    Kind kind = run.kind(value);
    if (value == null || !(kind.isCollection() || kind == Kind.STRUCT || kind == Kind.ENTRY)) {
      return value == Intake.SECRET;
    }
    Iterator<@Nullable Object> parts = Parts.of(run, value, run.model(value));
    while (depth < MAX_DEPTH && parts.hasNext()) {
      run.meter().tick();
      if (search(run, parts.next(), depth + 1)) {
        return true;
      }
    }
    return false;
  }
}
