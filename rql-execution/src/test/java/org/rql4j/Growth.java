package org.rql4j;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** The ways in which a query can grow its work. {@link LimitsTest} runs them in a small JVM. */
final class Growth {
  private static final String MEMORY = "memory limit";
  private static final String TIME = "timeoutMs";
  private static final String WORKS = "works";

  /** {@code outcome} is a pattern for the diagnostics, or for "works" if there must be none. */
  record Case(String name, String query, String outcome) {}

  static final class Node {
    public final int id;
    public Node next;

    Node(int id, Node next) {
      this.id = id;
      this.next = next;
    }
  }

  record Tree(Tree left, Tree right) {}

  private Growth() {}

  static List<Case> pastALimit() {
    String doubled = "pad('', 1024, 'a')";
    String megabyte = "replace(" + doubled + ", 'a', " + doubled + ")";
    return List.of(
        new Case("brackets", "one | where " + nest("(", "true", ")", 5_000), "100 levels"),
        new Case(
            "prefix operators",
            "one | where " + "not ".repeat(5_000) + "true",
            "100 levels|1000 operators"),
        new Case("operators", "one | get (id" + " + id".repeat(5_000) + ")", "1000 operators"),
        new Case("chained calls", "one | get 'a'" + ".trim()".repeat(250), "250 levels"),
        new Case("long path", "one | get next" + ".next".repeat(30_000), "limit is 100000"),
        new Case("long path, often", "wide | get next" + ".next".repeat(15_000) + " | count", TIME),
        new Case("stages", "one" + " | first".repeat(5_000), "200 stages"),
        new Case("statements", "one;".repeat(5_000), "10"),
        new Case("huge literal", "['" + "a".repeat(2_000_000) + "']", "limit is 100000"),
        new Case("literal digits", "[" + "1".repeat(50_000) + "]", "digits"),
        new Case("literal exponent", "[1e-999999999]", "exponent"),
        new Case(
            "computed digits", "[99999999999999999999]" + " | get ($ * $)".repeat(100), "digits"),
        new Case("host's exponent", "vast | get ($ + 1)", "digits"),
        new Case("doubled string", "['ab']" + " | get ($ + $)".repeat(100), MEMORY),
        new Case("replace", "one | get replace(" + megabyte + ", 'a', " + doubled + ")", MEMORY),
        new Case(
            "replace-regex",
            "one | get replace-regex(" + megabyte + ", '', " + doubled + ")",
            MEMORY),
        new Case("split", "one | get split(" + megabyte + " + " + megabyte + ", 'a')", MEMORY),
        new Case(
            "substring search",
            "range(0, 1e5) | where " + megabyte + " contains (" + doubled + " + 'b')",
            TIME),
        new Case("range as a list", "one | select range(0, 1e12)", MEMORY + "|maxVisited"),
        new Case("range as a source", "range(0, 1e12) | count", "maxVisited|" + TIME),
        new Case(
            "doubled list, shown", "[1]" + " | select x = [$, $]".repeat(60), "maxOutputBytes"),
        new Case(
            "doubled list, as a key",
            "[1]" + " | select x = [$, $, $, $]".repeat(30) + " | distinct",
            MEMORY),
        new Case(
            "doubled list, compared",
            "range(0, 1e12)"
                + " | select x = [$, $]".repeat(15)
                + " | where [x, 1] == [x, 1] | count",
            TIME + "|maxVisited"),
        new Case(
            "doubled list, projected",
            "[{a: 1}]"
                + " | select x = [$, $]".repeat(15)
                + " | get range(0, 1e5).sum(len(x.x.x.x.x.x.x.x.x.x.x.x.x.x.x))",
            TIME + "|maxVisited|" + MEMORY),
        new Case(
            "nested methods",
            "one | where " + nest("range(0, 100).all(", "true", ")", 20),
            "maxVisited|" + TIME),
        new Case("regex backtracking", "wide | where pad('', 60, 'a') matches '(.*a){25}b'", TIME),
        new Case(
            "regex without reading",
            "wide | where '' matches '" + "(|)".repeat(60) + "(?!)'",
            TIME),
        new Case(
            "regex on a long text",
            "wide | where " + megabyte + " matches '^(a|b)*(.{0,999}a){9}c'",
            TIME),
        new Case("regex repeats", "one | where 'a' matches '((a{999}){999}){999}'", "20000 parts"),
        new Case(
            "regex nesting",
            "one | where 'a' matches '" + nest("(", "a", ")", 200) + "'",
            "100 nested"),
        new Case(
            "regex length",
            "one | where 'a' matches '" + "a".repeat(20_000) + "'",
            "10000 characters"),
        new Case(
            "regex compiling",
            "wide | where 'a' matches (id + '(?-i)" + "a".repeat(9_000) + "')",
            TIME),
        new Case("sort buffer", "range(0, 1e6) | sort pad($, 1000) | skip 999999", MEMORY),
        new Case(
            "sort keys", "range(0, 1e6) | sort " + "$ ".repeat(5_000) + "| skip 999999", MEMORY),
        new Case("group buffer", "range(0, 1e6) | group-by pad($, 1000)", MEMORY),
        new Case(
            "group items",
            "range(0, 1e6) | select x = pad($, 1000) | group-by 1 | select len(items)",
            MEMORY),
        new Case("distinct buffer", "range(0, 1e6) | distinct pad($, 1000) | count", MEMORY),
        new Case(
            "wide rows",
            "range(0, 1e6) | select " + columns(5_000) + " | sort c1 | skip 999999",
            MEMORY),
        new Case("deep graph", "one | recurse max-depth=1000000", "maxDepth"),
        new Case(
            "paths in a deep graph",
            "wide | get next"
                + ".next".repeat(5_000)
                + " | select $path | sort $path | skip 999999",
            MEMORY + "|" + TIME),
        new Case("endless graph", "endless | recurse | count", MEMORY + "|maxVisited|" + TIME),
        new Case("handles", "fresh | select $ref | sort $ref | skip 999999", MEMORY),
        new Case("shared records, as a key", "diamonds | distinct", MEMORY),
        new Case("ref search", "ref('Node#-1')", MEMORY + "|maxVisited|" + TIME),
        new Case("hints", "wide | first 100 | select " + names(5_000), "unknown-member|" + TIME),
        new Case(
            "hint for a long name",
            "wide | first | select " + "n".repeat(90_000),
            "unknown-member"),
        new Case("output", "wide | select " + megabyte + " | first 3", "maxOutputBytes"));
  }

  static List<Case> tenTimesTheUsual() {
    return Stream.of(
            "one | where " + nest("(", "true", ")", 50),
            "one | where id == 0" + " or id == 1".repeat(200),
            "one | get (id" + " + id".repeat(300) + ")",
            "one | get 'a'" + ".trim()".repeat(50),
            "one | get next" + ".next".repeat(100),
            "one" + " | where true".repeat(100),
            "one | select " + columns(200),
            "wide | where id in [" + "1234567, ".repeat(10_000) + "1] | count",
            "one | get len('" + "a".repeat(50_000) + "')",
            "one | get (" + "9".repeat(200) + " * " + "9".repeat(200) + ")",
            "one | where pad('', 1000, 'a') matches '" + "word|".repeat(500) + "^(?=a)a{1,1000}$'",
            "wide | sort id desc | skip 149999",
            "wide | group-by (id % 10000) | count",
            "wide | distinct id | count",
            "wide | recurse | count",
            "diamonds | where left == right | count",
            "wide | select id next (id + 1) | sort id | skip 149999",
            "range(0, 9e5) | select (1 + $) $ | where true | count",
            "ref('Node#149999')")
        .map(query -> new Case(query.substring(0, Math.min(40, query.length())), query, WORKS))
        .toList();
  }

  /** The most that the limits let through, which has to fit on the stack. */
  static List<Case> atTheLimits() {
    String stages = "one" + " | get next".repeat(199);
    return Stream.of(
            stages + " | get (id" + " + id - id * 2".repeat(333) + ")",
            stages + " | get (''" + " + id".repeat(1_000) + ")",
            stages + " | where false" + " or false".repeat(1_000),
            stages + " | get (" + "false ? 1 : ".repeat(1_000) + "2)",
            stages + " | get 'a'" + ".trim()".repeat(249),
            stages + " | get [[0]]" + "[id - id]".repeat(2) + ".first()".repeat(240),
            stages + " | get " + nest("abs(", "id", ")", 100),
            stages + " | get " + nest("abs(", "id", " + 1".repeat(10) + ")", 100),
            stages + " | where " + nest("[1].any(true and ", "true", ")", 99),
            stages + " | get " + nest("abs(" + "false ? 1 : ".repeat(10), "1", ")", 99))
        .map(
            query ->
                new Case(
                    "at a limit" + query.substring(stages.length(), stages.length() + 40),
                    query,
                    WORKS))
        .toList();
  }

  private static String nest(String open, String inner, String close, int depth) {
    return open.repeat(depth) + inner + close.repeat(depth);
  }

  private static String columns(int count) {
    return IntStream.range(0, count).mapToObj(i -> "c" + i + "=$").collect(Collectors.joining(" "));
  }

  private static String names(int count) {
    return columns(count).replace("=$", "");
  }

  /** A hundred records with 2^100 paths through them. */
  private static Tree diamonds() {
    return Stream.iterate(new Tree(null, null), tree -> new Tree(tree, tree))
        .skip(100)
        .findFirst()
        .orElseThrow();
  }

  private static Engine engine() {
    List<Node> wide = new ArrayList<>();
    for (int id = 0; id < 150_000; id++) {
      wide.add(new Node(id, id == 0 ? null : wide.get(id - 1)));
    }
    wide.get(0).next = wide.get(149_999);
    Tree diamonds = new Tree(diamonds(), diamonds());
    Iterable<Node> endless = () -> Stream.generate(() -> new Node(0, null)).iterator();
    return Engine.builder()
        .source("one", () -> wide.get(0))
        .source("wide", () -> wide)
        .source("diamonds", () -> diamonds)
        .source("vast", () -> new BigDecimal("1e999999999"))
        .source("endless", () -> endless)
        .source("fresh", () -> Stream.generate(Object::new))
        .build();
  }

  /** Prints for each case its name, milliseconds and outcome, parted by tabs. */
  public static void main(String[] args) {
    Engine engine = engine();
    for (Case each : pastALimit()) {
      // Only a case that ends on the clock needs the clock, so a slow machine changes no outcome.
      report(engine, each, each.outcome().contains(TIME) ? Long.parseLong(args[0]) : 120_000);
    }
    tenTimesTheUsual().forEach(each -> report(engine, each, 120_000));
    atTheLimits().forEach(each -> report(engine, each, 120_000));
  }

  private static void report(Engine engine, Case each, long timeoutMs) {
    long start = System.nanoTime();
    QueryResult result =
        engine.execute(
            each.query(), QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, timeoutMs));
    AgentFormat.render(result, OutputFormat.TABLE);
    long millis = (System.nanoTime() - start) / 1_000_000;
    String outcome =
        result.diagnostics().stream()
            .map(d -> d.code().text() + ": " + d.message() + "; " + d.hint())
            .reduce((earlier, last) -> last)
            .orElse(WORKS);
    System.out.println(
        each.name() + "\t" + millis + "\t" + outcome.substring(0, Math.min(250, outcome.length())));
  }
}
