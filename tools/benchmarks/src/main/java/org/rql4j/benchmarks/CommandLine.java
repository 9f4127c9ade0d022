package org.rql4j.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Times {@code ./rql} on a JSON file, beside a program that answers the same with Jackson. */
public final class CommandLine {
  private static final int RUNS = 7;
  private static final String QUERY = "data | where priority > 500 and paid | count";

  private CommandLine() {}

  /** Prints the query's answer for a file. */
  public static void main(String[] arguments) throws IOException {
    int count = 0;
    for (JsonNode order : new ObjectMapper().readTree(Path.of(arguments[0]).toFile())) {
      count += order.path("priority").intValue() > 500 && order.path("paid").asBoolean() ? 1 : 0;
    }
    System.out.println(count);
  }

  static void report() throws IOException, InterruptedException {
    Path file = Files.createTempFile("orders", ".json");
    try {
      for (int size : new int[] {200, 200_000}) {
        write(file, size);
        List<String> rql = List.of("./rql", "query", "--json", file.toString(), QUERY);
        List<String> jackson = Launches.java(CommandLine.class, file.toString());
        if (!Launches.output(rql).equals(Launches.output(jackson))) {
          throw new IllegalStateException("the two answers differ");
        }
        System.out.printf(
            "%nA JSON file of %d orders%n  ./rql: %s%n  Jackson: %s%n",
            size, time(rql), time(jackson));
      }
    } finally {
      Files.delete(file);
    }
  }

  private static void write(Path file, int size) throws IOException {
    var mapper = new ObjectMapper();
    var random = new Random(size);
    ArrayNode orders = mapper.createArrayNode();
    for (int id = 0; id < size; id++) {
      orders
          .addObject()
          .put("id", id)
          .put("customer", "customer " + random.nextInt(5_000))
          .put("priority", random.nextInt(1_000))
          .put("total", random.nextInt(100_000) / 100.0)
          .put("paid", random.nextBoolean());
    }
    mapper.writeValue(file.toFile(), orders);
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
