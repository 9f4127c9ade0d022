package org.rql4j.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.rql4j.demo.world.Faction;
import org.rql4j.result.QueryResult;

/** Checks that a contender's answer is the hand-written loop's. */
final class Answers {
  /** RQL sums floats as the decimals that they print as, and a loop as their binary values. */
  private static final double SUM_TOLERANCE = 1e-4;

  private Answers() {}

  static void check(Query query, Object actual, Object expected) {
    Object plain = actual instanceof QueryResult result ? plain(query, result) : actual;
    boolean equal = text(plain).equals(text(expected));
    if (plain instanceof Number a && expected instanceof Number b) {
      double tolerance = query == Query.Q6 ? SUM_TOLERANCE * Math.abs(b.doubleValue()) : 0;
      equal = Math.abs(a.doubleValue() - b.doubleValue()) <= tolerance;
    }
    if (!equal) {
      throw new IllegalStateException(query + " gave " + text(plain) + ", not " + text(expected));
    }
  }

  private static Object plain(Query query, QueryResult result) {
    if (query != Query.Q4) {
      return result.value() != null ? result.value() : result.rows();
    }
    var counts = new HashMap<String, Object>();
    result
        .rows()
        .forEach(row -> counts.put(String.valueOf(row.get(0)), requireNonNull(row.get(1))));
    return counts;
  }

  private static String text(Object answer) {
    var counts = new TreeMap<String, Object>();
    if (answer instanceof Map<?, ?> map) {
      map.forEach((faction, count) -> counts.put(faction.toString(), count));
    } else if (answer instanceof int[] byOrdinal) {
      Arrays.stream(Faction.values())
          .filter(faction -> byOrdinal[faction.ordinal()] > 0)
          .forEach(faction -> counts.put(faction.name(), byOrdinal[faction.ordinal()]));
    } else {
      return answer.toString();
    }
    return counts.toString();
  }
}
