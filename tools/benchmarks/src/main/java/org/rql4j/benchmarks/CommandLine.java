package org.rql4j.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Times {@code ./rql} in a small heap on a file of JSON Lines, beside jq. */
final class CommandLine {
  private static final int RUNS = 3;
  private static final String HEAP = "JAVA_OPTS=-XX:+UseSerialGC -Xmx128m";

  /** Each query, with the jq program that gives the same answer without holding the file. */
  private static final List<List<String>> QUERIES =
      List.of(
          List.of(
              "data | where priority > 500 and paid | sum cents",
              "reduce (inputs | select(.priority > 500 and .paid)) as $o (0; . + $o.cents)"),
          List.of(
              "data | where lines.any(quantity > 7) | group-by customer.city | max count",
              "reduce (inputs | select(any(.lines[]; .quantity > 7))) as $o"
                  + " ({}; .[$o.customer.city] += 1) | [.[]] | max"));

  private CommandLine() {}

  static void report() throws IOException, InterruptedException {
    Path file = Files.createTempFile("orders", ".jsonl");
    try {
      for (int size : new int[] {200, 40_000, 400_000}) {
        write(file, size);
        System.out.printf("%n%d orders, %.1f MB%n", size, Files.size(file) / 1e6);
        for (List<String> query : QUERIES) {
          List<String> rql =
              List.of("env", HEAP, "./rql", "query", "--json", file.toString(), query.get(0));
          List<String> jq = List.of("jq", "-n", query.get(1), file.toString());
          if (!Launches.output(rql).equals(Launches.output(jq))) {
            throw new IllegalStateException("jq has another answer to " + query.get(0));
          }
          System.out.printf("  %s%n    ./rql: %s%n    jq: %s%n", query.get(0), time(rql), time(jq));
        }
      }
    } finally {
      Files.delete(file);
    }
  }

  private static void write(Path file, int size) throws IOException {
    var mapper = new ObjectMapper();
    var random = new Random(size);
    try (SequenceWriter out =
        mapper.writer().withRootValueSeparator("\n").writeValues(file.toFile())) {
      for (int id = 0; id < size; id++) {
        ObjectNode order =
            mapper
                .createObjectNode()
                .put("id", id)
                .put("placed", "2026-03-%02dT10:15:00Z".formatted(1 + random.nextInt(28)))
                .put("priority", random.nextInt(1_000))
                .put("cents", random.nextInt(100_000))
                .put("paid", random.nextBoolean());
        order
            .putObject("customer")
            .put("name", "customer " + random.nextInt(5_000))
            .put("city", "city " + random.nextInt(40));
        for (int line = random.nextInt(4); line >= 0; line--) {
          order
              .withArray("lines")
              .addObject()
              .put("sku", "A-" + random.nextInt(900))
              .put("quantity", random.nextInt(10))
              .put("price", random.nextInt(10_000) / 100.0);
        }
        out.write(order);
      }
    }
  }

  private static String time(List<String> command) throws IOException, InterruptedException {
    var millis = new long[RUNS];
    for (int i = 0; i < RUNS; i++) {
      long start = System.nanoTime();
      Launches.output(command);
      millis[i] = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
    return Launches.summary(millis);
  }
}
