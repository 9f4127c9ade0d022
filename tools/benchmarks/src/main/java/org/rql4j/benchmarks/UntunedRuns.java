package org.rql4j.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.options.TimeValue;
import org.rql4j.benchmarks.untuned.Untuned;
import org.rql4j.benchmarks.untuned.Workload;

/** Runs the generated queries of each seed in a new JVM, which has the model on its class path. */
public final class UntunedRuns {
  private static final TimeValue ITERATION =
      TimeValue.milliseconds(Long.getLong("iteration.ms", 40));

  private UntunedRuns() {}

  static void report(String[] seeds, int size) throws IOException, InterruptedException {
    for (String seed : seeds) {
      Path folder = Files.createDirectories(Path.of("tools/benchmarks/target/untuned", seed));
      Workload.compile(Long.parseLong(seed), size, folder);
      var command = new ArrayList<>(Launches.java(UntunedRuns.class, seed, "" + size));
      command.set(2, command.get(2) + File.pathSeparator + folder);
      command.addAll(1, List.of("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"));
      System.out.println("\n" + Launches.output(command));
    }
  }

  /** Takes the seed and the number of items. */
  public static void main(String[] arguments) throws Exception {
    List<String> queries = Untuned.prepare(Long.parseLong(arguments[0]));
    var jmh =
        new Jmh("Untuned")
            .with(
                "query",
                IntStream.range(0, queries.size())
                    .mapToObj(String::valueOf)
                    .toArray(String[]::new));
    jmh.options.forks(0).warmupIterations(6).warmupTime(ITERATION).measurementTime(ITERATION);
    new Grid(
            jmh.run(),
            "query",
            "contender",
            score -> score.micros() * 1000 / Integer.parseInt(arguments[1]))
        .ratio("RQL / Java", List.of("RQL"), List.of("JAVA"))
        .ratio("tree / Java", List.of("RQL_TREE"), List.of("JAVA"))
        .print("Seed " + arguments[0] + ", ns per item");
    IntStream.range(0, queries.size())
        .forEach(query -> System.out.println(query + ". " + queries.get(query)));
  }
}
