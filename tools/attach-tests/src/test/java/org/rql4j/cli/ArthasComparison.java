package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times RQL and Arthas on the same program, in turns, and checks each answer. It is no test; {@code
 * docs/attach.md} has its command. Arthas listens on loopback, with no tunnel and no statistics.
 */
public final class ArthasComparison {
  private static final int ORDERS = 300_000;
  private static final int ROUNDS = Integer.getInteger("rounds", 5);
  private static final int REPEATS = Integer.getInteger("repeats", 15);
  private static final String SUM = Long.toString(ORDERS / 100 * 450L);
  private static final String SHOP = Shop.class.getName();
  private static final String ORDER = Order.class.getName();
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin/java").toString();

  private final Path work;
  private ProcessHandle program;

  /** Milliseconds by measure, for RQL and then for Arthas. */
  private final Map<String, List<List<Double>>> figures = new LinkedHashMap<>();

  private ArthasComparison(Path work) {
    this.work = work;
  }

  /** The program. */
  public static final class Shop {
    public static final Map<Integer, Order> orders = new HashMap<>();

    private Shop() {}

    public static void main(String[] args) throws IOException {
      for (int id = 0; id < ORDERS; id++) {
        orders.put(id, new Order(id % 10 == 0 ? "STUCK" : "PAID", id % 100));
      }
      System.out.println("ready");
      System.in.readAllBytes();
    }
  }

  /** It has getters, which is what Arthas reads fastest. */
  public static final class Order {
    private final String status;
    private final long total;

    Order(String status, long total) {
      this.status = status;
      this.total = total;
    }

    public String getStatus() {
      return status;
    }

    public long getTotal() {
      return total;
    }
  }

  /** Run it from the root of the repository, with the path of Arthas's zip. */
  public static void main(String[] args) throws Exception {
    Path work = Files.createTempDirectory("arthas-comparison");
    try {
      String jar = Path.of(JAVA).resolveSibling("jar").toString();
      String zip = Path.of(args[0]).toAbsolutePath().toString();
      new ProcessBuilder(jar, "xf", zip).directory(work.toFile()).inheritIO().start().waitFor();
      output("./rql", "--version");
      var comparison = new ArthasComparison(work);
      for (int round = 0; round < ROUNDS; round++) {
        comparison.measure(0);
        comparison.measure(1);
      }
      comparison.report();
    } finally {
      try (Stream<Path> files = Files.walk(work)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private void measure(int tool) throws Exception {
    Path pauses = work.resolve("pauses" + System.nanoTime());
    Process shop =
        new ProcessBuilder(
                JAVA,
                "-Xlog:safepoint:file=" + pauses,
                "-Duser.home=" + work,
                "-cp",
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString(),
                SHOP)
            .directory(work.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      shop.inputReader().readLine();
      program = shop.toHandle();
      int before = Files.readString(pauses).length();
      if (tool == 0) {
        rql(Long.toString(shop.pid()));
      } else {
        arthas(Long.toString(shop.pid()));
      }
      double longest =
          Pattern.compile("Total: (\\d+) ns")
              .matcher(Files.readString(pauses).substring(before))
              .results()
              .mapToDouble(total -> Long.parseLong(total.group(1)) / 1e6)
              .max()
              .orElseThrow();
      record("Longest pause", tool, longest);
    } finally {
      shop.destroyForcibly().waitFor();
    }
  }

  private void rql(String pid) throws Exception {
    String first = "instances('" + ORDER + "', 5) | count";
    time("First answer", 0, 1, "(?m)^5$", () -> output("./rql", "query", "--pid", pid, first));
    Process repl =
        new ProcessBuilder("./rql", "repl", "--pid", pid).redirectErrorStream(true).start();
    try (Writer in = repl.outputWriter(UTF_8);
        BufferedReader out = repl.inputReader(UTF_8)) {
      // The connection is not timed until it stands.
      ask(in, out, "range(1, 3) | count");
      String overMap =
          "statics('" + SHOP + "').orders | where value.status == 'STUCK' | sum value.total";
      time("Sum over a map", 0, REPEATS, SUM, () -> ask(in, out, overMap));
      String overHeap = "instances('" + ORDER + "') | where status == 'STUCK' | sum total";
      time("Sum over the heap", 0, REPEATS, SUM, () -> ask(in, out, overHeap) + out.readLine());
    } finally {
      repl.destroy();
    }
    output("./rql", "detach", pid);
  }

  private static String ask(Writer in, BufferedReader out, String query) throws IOException {
    in.write(query + "\n");
    in.flush();
    return out.readLine();
  }

  private void arthas(String pid) throws Exception {
    String http = freePort();
    String instances = "vmtool --action getInstances --className " + ORDER;
    String[] boot = {
      JAVA,
      "-Duser.home=" + work,
      "-jar",
      work + "/arthas-boot.jar",
      "--arthas-home",
      work.toString(),
      "--target-ip",
      "127.0.0.1",
      "--telnet-port",
      freePort(),
      "--http-port",
      http,
      "-c",
      instances + " --limit 5 --express instances.length",
      pid
    };
    time("First answer", 1, 1, "@Integer\\[5]", () -> output(boot));
    String sum = ".{? #this.status == \\\"STUCK\\\"}.{#sum = #sum + #this.total}, #sum'";
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    post(client, http, "version");
    String overMap = "ognl '#sum = 0L, @" + SHOP + "@orders.values()" + sum;
    time("Sum over a map", 1, REPEATS, SUM, () -> post(client, http, overMap));
    String overHeap = instances + " --limit -1 --express '#sum = 0L, instances" + sum;
    time("Sum over the heap", 1, REPEATS, SUM, () -> post(client, http, overHeap));
  }

  private static String post(HttpClient client, String port, String command) throws Exception {
    String body = "{\"action\":\"exec\",\"command\":\"" + command + "\"}";
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api"))
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return client.send(request, HttpResponse.BodyHandlers.ofString()).body();
  }

  private static String freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return Integer.toString(socket.getLocalPort());
    }
  }

  private static String output(String... command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private void time(String measure, int tool, int times, String expected, Callable<String> command)
      throws Exception {
    long cpuAtHalf = 0;
    for (int i = 0; i < times; i++) {
      cpuAtHalf = i == times / 2 ? cpuMillis() : cpuAtHalf;
      long start = System.nanoTime();
      String answer = command.call();
      double millis = (System.nanoTime() - start) / 1e6;
      if (!Pattern.compile(expected).matcher(answer).find()) {
        throw new IllegalStateException(measure + " should give " + expected + ": " + answer);
      }
      record(times > 1 && i == 0 ? measure + ", the first time" : measure, tool, millis);
    }
    if (times > 1) {
      double each = (cpuMillis() - cpuAtHalf) / Math.ceil(times / 2.0);
      record(measure + ", the program's CPU time", tool, each);
    }
  }

  private long cpuMillis() {
    return program.info().totalCpuDuration().orElseThrow().toMillis();
  }

  private void record(String measure, int tool, double millis) {
    figures
        .computeIfAbsent(measure, any -> List.of(new ArrayList<>(), new ArrayList<>()))
        .get(tool)
        .add(millis);
  }

  private void report() {
    System.out.println("| Median | RQL | Arthas | Arthas / RQL |\n|---|---|---|---|");
    figures.forEach(
        (measure, both) -> {
          double ours = median(both.get(0));
          double theirs = median(both.get(1));
          System.out.printf(
              "| %s | %.0f ms | %.0f ms | %.1f |%n", measure, ours, theirs, theirs / ours);
        });
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
