package org.rql4j.benchmarks.peers;

import org.rql4j.demo.world.Faction;

/** The queries as loops in a script, for the languages that are fastest that way. */
final class Scripts {
  private Scripts() {}

  /** What a script's loop hands the enemies of Q3 and Q4 to. */
  public static final class Tally {
    final TopTen top = new TopTen();
    final int[] factions = new int[Faction.values().length];

    public void rank(org.rql4j.demo.world.Enemy enemy, int level) {
      top.offer(enemy, level);
    }

    public void group(Faction faction) {
      factions[faction.ordinal()]++;
    }

    Object answer(Query query, Object result) {
      return query == Query.Q3 ? top.rows() : query == Query.Q4 ? factions : result;
    }
  }

  /** The body of the loop over {@code o}; {@code anyDark} is the language's own form of Q2. */
  static String body(Query query, String anyDark) {
    return switch (query) {
      case Q1 -> "if (o instanceof Enemy && o.health < 20 && o.health > 0) { n = n + 1; }";
      case Q2 -> anyDark;
      case Q3 -> "if (o instanceof Enemy) { tally.rank(o, o.level); }";
      case Q4 -> "if (o instanceof Enemy) { tally.group(o.faction); }";
      case Q5 -> "if (o.name.toLowerCase().contains('oak')) { n = n + 1; }";
      case Q6 -> "if (o.transform.position.y() > 10) { n = n + o.transform.position.x(); }";
    };
  }

  static String start(Query query) {
    return query == Query.Q6 ? "0.0" : "0";
  }
}
