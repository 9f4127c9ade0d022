package org.rql4j;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/** A host whose clients ask for all the memory that they can. {@link SharedMemoryTest} runs it. */
final class Crowd {
  private static final int CLIENTS = 50;
  private static final String KILOBYTE = "pad('', 1024, 'a')";

  private static final List<String> READS =
      List.of(
          "rows | sort name | skip 299990",
          "rows | sort weight name | skip 150000 | first 3",
          "rows | group-by name | select name len(items)",
          "rows | distinct name | count",
          "rows | select id name weight | sort weight | skip 299990",
          "range(0, 1e6) | distinct pad($, 1000) | count",
          "['ab']" + " | get ($ + $)".repeat(40),
          "shelf | get split(replace(" + KILOBYTE + ", 'a', " + KILOBYTE + "), 'a') | count",
          "shelf | select range(0, 9e5)",
          "shelf | recurse | count",
          "crates | where $ref == 'Crate@1' | count",
          "crates | distinct $ref | count",
          "ref('Row#-1')",
          "[" + "[1],".repeat(24_000) + "1] | count",
          "shelf | select " + "a.b ".repeat(24_000),
          "rows | where name matches (id + '(a{100}){100}') | count");

  private static final List<String> CHANGES =
      List.of(
          "shelf | set numbers = append(numbers, 1)",
          "shelf | set crates = append(crates, {})",
          "shelf | set index = index",
          "shelf | set label = replace(" + KILOBYTE + ", 'a', " + KILOBYTE + ")",
          "shelf | set spare = {numbers: range(0, 1e5)}",
          "undo",
          "redo");

  public record Row(int id, String name, double weight) {}

  public static final class Crate {
    public List<Integer> numbers = List.of();
  }

  public static final class Shelf {
    public List<Integer> numbers = new ArrayList<>(IntStream.range(0, 100_000).boxed().toList());
    public List<Crate> crates = new ArrayList<>();
    public Map<Integer, Integer> index = new HashMap<>();
    public String label = "";
    public Crate spare;
  }

  private final Shelf shelf = new Shelf();
  private final Engine engine;
  private final Map<String, Integer> outcomes = new ConcurrentHashMap<>();

  private Crowd() {
    var random = new Random(1);
    List<Row> rows =
        IntStream.range(0, 300_000)
            .mapToObj(id -> new Row(id, "row " + random.nextInt(), random.nextDouble()))
            .toList();
    IntStream.range(0, 100_000).forEach(i -> shelf.crates.add(new Crate()));
    IntStream.range(0, 30_000).forEach(i -> shelf.index.put(i, i));
    engine =
        Engine.builder()
            .source("rows", () -> rows)
            .source("shelf", () -> shelf)
            .source("crates", () -> shelf.crates)
            .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, Long.getLong("timeoutMs", 2_000)))
            .mutations(true)
            .build();
  }

  /** Takes the seconds to run and the MB that the host holds besides; prints how requests ended. */
  public static void main(String[] args) throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.parseLong(args[0]));
    var crowd = new Crowd();
    var ballast = new ArrayDeque<byte[]>();
    IntStream.range(0, 4 * Integer.parseInt(args[1])).forEach(i -> ballast.add(new byte[250_000]));
    var clients = new ArrayList<Thread>();
    for (int i = 0; i < CLIENTS; i++) {
      int client = i;
      clients.add(new Thread(() -> crowd.ask(client, end)));
    }
    clients.forEach(Thread::start);
    while (clients.stream().anyMatch(Thread::isAlive)) {
      ballast.add(new byte[250_000]);
      ballast.remove();
      Thread.sleep(1);
    }
    new TreeMap<>(crowd.outcomes).forEach((outcome, n) -> System.out.println(outcome + "\t" + n));
  }

  private void ask(int client, long end) {
    var random = new Random(client);
    AgentTools tools = AgentTools.of(client % 2 == 0 ? engine : engine.forCaller(client));
    while (System.nanoTime() < end) {
      boolean reads = random.nextInt(3) > 0;
      List<String> queries = reads ? READS : CHANGES;
      String query = queries.get(random.nextInt(queries.size()));
      ToolResult answer =
          reads
              ? tools.call(AgentTools.QUERY, Map.of("query", query), client)
              : tools.call(
                  AgentTools.MUTATE,
                  Map.of("query", query, "dry_run", query.length() > 4 && random.nextBoolean()),
                  client);
      String outcome =
          answer
              .text()
              .lines()
              .filter(line -> line.startsWith("error "))
              .map(line -> line.replaceAll("\\d+", "n").replaceAll("(^.{70}).*", "$1"))
              .collect(Collectors.joining());
      outcomes.merge(outcome.isEmpty() ? reads ? "read" : "changed" : outcome, 1, Integer::sum);
    }
  }
}
