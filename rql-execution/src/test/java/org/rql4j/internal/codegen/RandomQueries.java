package org.rql4j.internal.codegen;

import java.util.Random;

/** Seeded queries for a {@link RandomWorld}. */
final class RandomQueries {
  private final Random random;

  RandomQueries(long seed) {
    random = new Random(seed);
  }

  String next() {
    var query = new StringBuilder(pick("list", "view", "array", "fixed", "linked", "byId"));
    if (random.nextInt(5) == 0) {
      query.append(" | get ").append(pick("parts", "link", "link.parts", "numbers", "extras"));
    }
    if (random.nextInt(8) == 0) {
      query
          .append(" | join other = array on other.")
          .append(pick("id == n", "tone == tone and other.id < 3", "id == any left"));
    }
    for (int n = random.nextInt(3); n > 0; n--) {
      query.append(" | where ").append(condition(2));
    }
    if (random.nextInt(4) == 0) {
      query.append(
          pick(
              " | select n tone link big=(" + value(1) + ")",
              " | select link.n",
              " | select any",
              " | get parts",
              " | where $index % 3 != 1"));
      query.append(pick("", " | where " + condition(1)));
    }
    String value = "(" + value(2) + ")";
    return query
        + " | "
        + pick(
            "count",
            pick("sum ", "avg ", "min ", "max ", "median ") + value,
            "sort " + value + pick("", " desc", ", n") + pick(" | first 4", "") + " | select id",
            "group-by " + pick("", "tone, k=") + value + " | select count",
            "distinct " + value + " | count",
            "first 7 | select $ref n",
            "get " + value + " | count");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String condition(int depth) {
    int next = depth - 1;
    return switch (random.nextInt(depth == 0 ? 7 : 13)) {
      case 0, 1 -> value(depth) + pick(" < ", " <= ", " > ", " >= ", " == ", " != ") + value(0);
      case 2 -> pick("$", "$", "link") + " is " + pick("Beast", "Thing", "Mortal", "Ghost");
      case 3 -> pick("on", "maybe", "link.on", "on == false", "maybe != true", "rage == true");
      case 4 ->
          pick("name", "any", "password") + pick(" contains ", " starts-with ", " == ") + "'oak'";
      case 5 -> pick("tone == 'red'", "tone > 'RED'", "tone in ['RED', 'BLUE']", "n in [1, 2]");
      case 6 ->
          pick(
              pick("link is null", "has(rage)", "name matches '^o'", "big % 2 == 1", "$ == 7"),
              pick("any != null", "'RED' == tone", "any > 0.05", "name in ['Oak']", "any in [1]"),
              pick(
                  "tags contains name",
                  "'oak' in tags",
                  "note == 'Oak'",
                  "numbers.any($ > 2)",
                  "extras.any(value == 2)"),
              "day " + pick("> ", "== ", "<= ") + pick("'2024-05-02'", "'2024-05-02T12:00'", "3"));
      case 7, 8 -> "(" + condition(next) + pick(" and ", " or ") + condition(next) + ")";
      case 9 ->
          random.nextBoolean()
              ? "not (" + condition(next) + ")"
              : value(0) + " in (list | where " + condition(next) + " | select n)";
      default -> pick("parts", "link.parts") + pick(".any(", ".all(") + condition(next) + ")";
    };
  }

  private String value(int depth) {
    int next = depth - 1;
    return switch (random.nextInt(depth == 0 ? 4 : 9)) {
      case 0 -> pick("0", "1", "3", "0.1", "9.95", "-2", "9007199254740993", "null");
      case 1, 2 -> pick("n", "big", "f", "d", "rage", "small", "any", "tone", "name", "nothing");
      case 3 ->
          pick(
              "spot.x",
              "spot.y",
              "link.n",
              "link.link.f",
              "link.spot.x",
              "link.rage",
              "parts[0].n",
              pick("numbers.sum($)", "extras.n", "extras.max(value)", "note", "key", "value"),
              pick("link.parts[-1].spot.x", "parts.count", "extra", "link.$type", "rage.$index"));
      case 4, 5 -> "(" + value(next) + pick(" + ", " - ", " * ", " / ", " % ") + value(next) + ")";
      case 6 ->
          pick(
              "parts.count(" + pick("", condition(next)) + ")",
              pick("(parts | where ", "(fixed | where id == $outer.n and ", "(view | where ")
                  + condition(next)
                  + " | "
                  + pick("count", "sum (" + value(0) + ")", "max $outer.n")
                  + ")");
      case 7 -> "parts." + pick("sum(", "max(", "avg(") + value(next) + ")";
      default ->
          pick(
              pick("(" + condition(next) + ")", "parts.n"),
              pick("abs(", "round(", "floor(", "sqrt(", "len(", "upper(") + value(next) + ")",
              pick("coalesce(", "max(") + value(next) + ", " + value(next) + ")",
              "if(" + condition(next) + ", " + value(next) + ", " + value(next) + ")");
    };
  }
}
