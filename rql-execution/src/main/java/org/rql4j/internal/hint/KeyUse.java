package org.rql4j.internal.hint;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.plan.Segment;

/** One place where a query may look up a text key, and whether any map had it. */
public final class KeyUse {
  final String key;
  final Segment segment;
  boolean present;
  @Nullable Map<?, ?> absentFrom;

  /** A map that lacked the key, even if it is empty. */
  @Nullable Map<?, ?> lookedIn;

  KeyUse(String key, Segment segment) {
    this.key = key;
    this.segment = segment;
  }

  /** Notes what a lookup gave. */
  public void lookedUp(Map<?, ?> map, @Nullable Object value) {
    if (!(value instanceof Missing)) {
      present = true;
    } else if (absentFrom == null) {
      lookedIn = map;
      absentFrom = map.isEmpty() ? null : map;
    }
  }
}
