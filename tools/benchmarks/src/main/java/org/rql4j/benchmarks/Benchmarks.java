package org.rql4j.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the suites that the arguments name, or all, and prints a table for each. */
public final class Benchmarks {
  private static final List<String> RQL = List.of("RQL");
  private static final List<String> PEERS =
      List.of("SPEL", "SPEL_INTERPRETED", "MVEL", "JEXL", "OGNL");

  private enum Suite {
    UNTUNED,
    REPEATED,
    MILLION,
    FIRST,
    GARBAGE,
    SCALING,
    THREADS,
    FEATURES,
    JOINS,
    OPERATIONS,
    SCENE,
    COLD,
    CLI
  }

  private final Map<String, String[]> narrowed = new HashMap<>();

  private Benchmarks() {}

  /** An argument such as {@code query=Q1,Q2} narrows a parameter. */
  public static void main(String[] arguments) throws Exception {
    var benchmarks = new Benchmarks();
    var suites = new ArrayList<Suite>();
    for (String argument : arguments) {
      String[] parts = argument.split("=");
      if (parts.length == 2) {
        benchmarks.narrowed.put(parts[0], parts[1].split(","));
      } else {
        suites.add(Suite.valueOf(argument.toUpperCase(Locale.ROOT)));
      }
    }
    System.out.printf(
        "%s %s, %d cores%n",
        System.getProperty("java.vm.name"),
        Runtime.version(),
        Runtime.getRuntime().availableProcessors());
    for (Suite suite : suites.isEmpty() ? List.of(Suite.values()) : suites) {
      benchmarks.run(suite);
    }
  }

  private void run(Suite suite) throws Exception {
    switch (suite) {
      case UNTUNED ->
          UntunedRuns.report(
              narrowed.getOrDefault("seed", new String[] {"4", "5", "6", "7", "8"}),
              Integer.parseInt(narrowed.getOrDefault("size", new String[] {"30000"})[0]));
      case REPEATED -> repeated(new Jmh("Repeated"), "15000");
      case MILLION ->
          repeated(new Jmh("Repeated").with("contender", "RQL", "LOOP", "SPEL"), "1000000");
      case FIRST -> {
        for (String size : narrowed.getOrDefault("size", new String[] {"15000", "100"})) {
          new Grid(scores(new Jmh("FirstRun"), size), "query", "contender", Jmh.Score::micros)
              .ratio("best peer / RQL", PEERS, RQL)
              .print("First run of new text on " + size + " objects, µs");
        }
      }
      case GARBAGE -> garbage();
      case SCALING -> scaling();
      case THREADS -> threads();
      case FEATURES -> {
        for (String size : narrowed.getOrDefault("size", new String[] {"200", "50000"})) {
          new Grid(scores(new Jmh("Features"), size), "feature", "contender", Benchmarks::nanosEach)
              .ratio("RQL / Java", RQL, List.of("JAVA"))
              .print("Features on " + size + " orders, ns per order");
        }
      }
      case JOINS -> joins();
      case OPERATIONS ->
          new Grid(scores(new Jmh("Operations")), "method", "size", Jmh.Score::micros)
              .print("Operations by the number of orders, µs");
      case SCENE ->
          new Grid(scores(new Jmh("SceneFilter")), "filter", "contender", Jmh.Score::micros)
              .print("A filter over 10,000 jMonkeyEngine spatials, µs");
      case COLD -> ColdStart.report();
      case CLI -> CommandLine.report();
    }
  }

  private void repeated(Jmh jmh, String size) throws RunnerException {
    new Grid(scores(jmh, size), "query", "contender", Benchmarks::nanosEach)
        .ratio("best peer / RQL", PEERS, RQL)
        .ratio("RQL / loop", RQL, List.of("LOOP"))
        .print("Repeated on " + size + " objects, ns per object");
  }

  private void joins() throws RunnerException {
    List<Jmh.Score> scores = scores(new Jmh("Joins"));
    new Grid(
            scores.stream().filter(score -> score.get("size").equals("100000")).toList(),
            "question",
            "contender",
            Jmh.Score::micros)
        .ratio("RQL / Java", RQL, List.of("JAVA"))
        .print("100,000 by 100,000, µs");
    for (String contender : List.of("RQL", "JAVA")) {
      new Grid(
              scores.stream().filter(score -> score.get("contender").equals(contender)).toList(),
              "question",
              "size",
              Jmh.Score::micros)
          .ratio("growth", List.of("100000"), List.of("10000"))
          .print(contender + ": ten times the items on both sides, µs");
    }
  }

  private void garbage() throws RunnerException {
    Jmh jmh = new Jmh("Repeated").with("contender", "RQL").with("size", "15000", "150000");
    jmh.options.addProfiler(GCProfiler.class);
    new Grid(scores(jmh), "query", "size", Benchmarks::bytes).print("Bytes allocated by one query");
  }

  private void scaling() throws RunnerException {
    Jmh sizes = new Jmh("Repeated").with("contender", "RQL").with("size", "1500", "15000");
    new Grid(scores(sizes), "query", "size", Jmh.Score::micros)
        .ratio("growth", List.of("15000"), List.of("1500"))
        .print("Ten times the objects, µs");
  }

  private void threads() throws RunnerException {
    var jmh = new Jmh("SharedEngine");
    // With every core busy, the JIT takes longer to finish.
    jmh.options.warmupIterations(15);
    List<Jmh.Score> scores = scores(jmh);
    for (String contender : List.of("RQL", "LOOP")) {
      var own = scores.stream().filter(score -> score.get("contender").equals(contender)).toList();
      new Grid(own, "query", "method", Benchmarks::perMillisecond)
          .ratio("gain", List.of("twoThreads"), List.of("oneThread"))
          .print(contender + ": queries per ms on 15,000 objects");
    }
  }

  private List<Jmh.Score> scores(Jmh jmh, String size) throws RunnerException {
    narrowed.forEach(
        (parameter, values) -> {
          if (!parameter.equals("size")) {
            jmh.with(parameter, values);
          }
        });
    return jmh.with("size", size).run();
  }

  private List<Jmh.Score> scores(Jmh jmh) throws RunnerException {
    narrowed.forEach(jmh::with);
    return jmh.run();
  }

  private static double nanosEach(Jmh.Score score) {
    return score.micros() * 1000 / Integer.parseInt(score.get("size"));
  }

  private static double perMillisecond(Jmh.Score score) {
    return score.result().getParams().getThreads() * 1000 / score.micros();
  }

  private static double bytes(Jmh.Score score) {
    return requireNonNull(score.result().getSecondaryResults().get("gc.alloc.rate.norm"))
        .getScore();
  }
}
