package org.rql4j;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Writes random questions in RQL and in SQL. Where the rules for null differ, the SQL spells out
 * RQL's: {@code ==} and {@code in} find a null, {@code in} is never unknown, and an empty sum is 0.
 */
final class SqlPairs {
  static final List<String> TABLES = List.of("ta", "tb", "tc");

  /** The data reaches back over a leap day. */
  static final Instant NOW = Instant.parse("2024-03-03T00:00:00Z");

  /** H2's own percentile_disc rounds its position, which the standard's does not. */
  private static final String NEAREST_RANK =
      "(select array_get(array_agg(%2$s order by %2$s) filter (where %2$s is not null), cast(greatest(1, ceil(%3$s * count(%2$s) / 100.0)) as int)) from %1$s)";

  record Pair(String rql, String sql) {
    static Pair of(String rql, String sql, Object... parts) {
      return new Pair(
          rql.formatted(
              Stream.of(parts).map(part -> part instanceof Pair pair ? pair.rql : part).toArray()),
          sql.formatted(
              Stream.of(parts).map(part -> part instanceof Pair pair ? pair.sql : part).toArray()));
    }
  }

  /** The row that a condition is about: its prefix in RQL and its alias in SQL. */
  private record Item(String prefix, String alias) {
    Pair column(String name) {
      return new Pair(prefix + name, alias + "." + name);
    }

    Item fromSubquery() {
      return new Item("$outer." + prefix, alias);
    }
  }

  private final Random random;
  private int aliases;

  SqlPairs(Random random) {
    this.random = random;
  }

  Pair next() {
    Item item = newItem();
    Pair from = Pair.of("%s", "%s %s", pick(TABLES), item.alias);
    var items = new ArrayList<>(List.of(item));
    for (int joins = random.nextInt(3); joins > 0; joins--) {
      String name = "j" + joins;
      var match = new Item(name + ".", name);
      boolean left = random.nextInt(3) == 0;
      from =
          Pair.of(
              "%s | join %s = %s on %s" + (left ? " left" : ""),
              "%s" + (left ? " left" : "") + " join %3$s %2$s on %4$s",
              from,
              name,
              pick(TABLES),
              on(match, pick(items)));
      // What is read from an absent match is missing, which is unknown where SQL has a null.
      if (!left) {
        items.add(match);
      } else if (joins == 1 && random.nextBoolean()) {
        return Pair.of(
            "%s | where %s is null | select id",
            "select %3$s from %1$s where %2$s.id is null", from, name, item.column("id"));
      }
    }
    return ending(
        Pair.of("%s | where %s", "%s where %s", from, condition(pick(items), List.of(), 2)),
        item,
        pick(items));
  }

  private Pair ending(Pair rows, Item item, Item other) {
    return switch (random.nextInt(4)) {
      case 0 ->
          Pair.of(
              "%s | select x=%s y=%s",
              "select %2$s, %3$s from %1$s", rows, item.column("id"), other.column("id"));
      case 1 ->
          Pair.of(
              "%s | select x=%s y=%s",
              "select %2$s, %3$s from %1$s", rows, other.column("id"), scalar(List.of(other), 1));
      default -> {
        Pair key =
            pick(
                List.of(
                    other.column("k"),
                    other.column("s"),
                    Pair.of("trunc(%s, 'day')", "date_trunc(day, %s)", other.column("at")),
                    Pair.of("%s.hour", "extract(hour from %s)", other.column("at"))));
        yield Pair.of(
            "%s | group-by %s | select key count y=items.%s(%s) z=(items | median %4$s)",
            "select %2$s, count(*), case when '%3$s' = 'sum' then coalesce(%3$s(%4$s), 0) else %3$s(%4$s) end, median(%4$s) from %1$s group by %2$s",
            rows,
            key,
            pick(List.of("sum", "min", "max", "avg")),
            pick(List.of(item, other)).column("v"));
      }
    };
  }

  private Pair on(Item match, Item item) {
    String key = pick(List.of("k", "k", "s", "at"));
    Pair equal =
        random.nextBoolean()
            ? Pair.of("%s == %s", "%s = %s", match.column(key), item.column(key))
            : Pair.of("%s == %s", "%s = %s", item.column(key), match.column(key));
    Pair other =
        pick(
            List.of(
                Pair.of("%s == %s", "%s = %s", match.column("s"), item.column("s")),
                Pair.of("%s < %s", "%s < %s", match.column("v"), item.column("v")),
                condition(match, List.of(), 1),
                condition(item, List.of(), 0)));
    return switch (random.nextInt(5)) {
      case 0 -> Pair.of("%s and %s", "%s and %s", equal, other);
      case 1 -> Pair.of("%s and %s", "%s and %s", other, equal);
      case 2 ->
          Pair.of(
              "(%s or %s) and %s < 6", "(%s or %s) and %s < 6", equal, other, match.column("id"));
      default -> equal;
    };
  }

  /** The {@code outer} rows are those that the enclosing queries are at, as seen from this one. */
  private Pair condition(Item item, List<Item> outer, int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 11)) {
      case 0 ->
          Pair.of(
              "%s %s %s",
              "%s %s %s", item.column("v"), pick(List.of("<", ">=", ">")), random.nextInt(30));
      case 1 ->
          Pair.of(
              "%s == '%s'",
              "%s is not distinct from '%s'", item.column("s"), pick(List.of("a", "BB")));
      case 2 -> Pair.of("%s is not null", "%s is not null", item.column("k"));
      case 3 ->
          Pair.of(
              "%s > now() - hours(%s)",
              "%s > timestamp with time zone '" + NOW + "' - interval '%s' hour",
              item.column("at"),
              random.nextInt(160));
      case 4 ->
          Pair.of(
              "%s + days(%s) <= time('2024-03-01T05:30+05:30')",
              "%s + interval '%s' day <= timestamp with time zone '2024-03-01 00:00:00Z'",
              item.column("at"),
              random.nextInt(3));
      case 5 ->
          Pair.of(
              "(%s %s %s)",
              "(%s %s %s)",
              condition(item, outer, depth - 1),
              pick(List.of("and", "or")),
              condition(item, outer, depth - 1));
      case 6 -> Pair.of("not (%s)", "not (%s)", condition(item, outer, depth - 1));
      case 7, 8 -> membership(item, outer, depth);
      default ->
          Pair.of(
              "%s %s %s",
              "%s %s %s",
              item.column("v"),
              pick(List.of("<", ">=")),
              scalar(around(item, outer), depth - 1));
    };
  }

  private Pair membership(Item item, List<Item> outer, int depth) {
    Item inner = newItem();
    String key = pick(List.of("k", "s", "at"));
    String not = pick(List.of("", "not "));
    return Pair.of(
        "%s %sin (%s | select %s)",
        "%2$sexists (select 1 from %3$s and %4$s is not distinct from %1$s)",
        item.column(key),
        not,
        rows(inner, around(item, outer), random.nextInt(3) == 0, depth - 1),
        inner.column(key));
  }

  /** A subquery that gives one number. The first of the rows is the one that it is evaluated on. */
  private Pair scalar(List<Item> around, int depth) {
    Item inner = newItem();
    Pair rows = rows(inner, around, random.nextInt(4) > 0, depth);
    Pair value = inner.column("v");
    return switch (random.nextInt(6)) {
      case 0 -> Pair.of("(%s | count)", "(select count(*) from %s)", rows);
      case 1 -> Pair.of("(%s | sum %s)", "(select coalesce(sum(%2$s), 0) from %1$s)", rows, value);
      case 2 -> Pair.of("(%s | percentile %s %s)", NEAREST_RANK, rows, value, random.nextInt(101));
      case 3 ->
          Pair.of(
              "(%s | where %s is not null | distinct %2$s | count)",
              "(select count(distinct %2$s) from %1$s)", rows, inner.column("k"));
      case 4 ->
          Pair.of(
              "coalesce((%s | sort %s desc, id | first 2 | skip 1 | select %2$s)[0])",
              "(select %2$s from %1$s order by %2$s desc nulls last offset 1 row fetch next 1 row only)",
              rows,
              value);
      default ->
          Pair.of(
              "(%s | %s %s)",
              "(select %2$s(%3$s) from %1$s)", rows, pick(List.of("min", "max", "median")), value);
    };
  }

  private Pair rows(Item inner, List<Item> around, boolean correlated, int depth) {
    List<Item> outer = around.stream().map(Item::fromSubquery).toList();
    var tests = new ArrayList<>(List.of(condition(inner, outer, depth)));
    for (int i = correlated ? 1 + random.nextInt(2) : 0; i > 0; i--) {
      String key = pick(List.of("k", "k", "s", "at"));
      tests.add(
          random.nextInt(4) == 0
              ? Pair.of("%s <= %s", "%s <= %s", inner.column("v"), pick(outer).column("v"))
              : Pair.of(
                  "%s == %s",
                  "%s is not distinct from %s", inner.column(key), pick(outer).column(key)));
    }
    Collections.shuffle(tests, random);
    Pair rows =
        Pair.of("%s | where %3$s", "%s %s where %s", pick(TABLES), inner.alias, tests.get(0));
    for (Pair test : tests.subList(1, tests.size())) {
      rows = Pair.of("%s" + pick(List.of(" and ", " | where ")) + "%s", "%s and %s", rows, test);
    }
    return rows;
  }

  private static List<Item> around(Item item, List<Item> outer) {
    return Stream.concat(Stream.of(item), outer.stream()).toList();
  }

  private Item newItem() {
    return new Item("", "t" + aliases++);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
