package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What the commands do in one program that keeps running. */
class AttachTest {
  private static RunningProgram shop;

  @BeforeAll
  static void start() throws IOException {
    shop = RunningProgram.shop(Programs.OWN_JDK, "-XX:+DisableExplicitGC");
  }

  @AfterAll
  static void stop() {
    shop.close();
  }

  @AfterEach
  void noCodeOfTheProgramHasRun() throws IOException {
    shop.ask("retries", "\\d+");
    assertThat(shop.printed()).doesNotContain("RAN");
  }

  @Test
  void findsLiveObjectsWithSubtypesAndLocalsAndReportsThePause() throws IOException {
    shop.ask("litter", "done");
    assertThat(shop.query("instances('Order') | where id < 0 | select $type id"))
        .matches(
            "(?s)1 result\n\\$type\\|id\nRushOrder\\|-1\nnote: paused the program for \\d+ ms.*");
    assertThat(shop.query("instances('Order', 7) | count")).startsWith("7\n");
    assertThat(shop.query("heap | where name == 'com.shop.Order' | select instances"))
        .contains("\n100\n", "paused");
  }

  @Test
  void listsNoProxyBesideItsTarget() {
    assertThat(shop.query("instances('Shop.Pricing') | select $type price"))
        .startsWith("1 result\n$type|price\nListPricing|7\n");
  }

  @Test
  void findsAClassOfSeveralLoadersByItsName() throws IOException {
    shop.ask("plugins", "done");
    assertThat(shop.query("instances('Plugin') | sum number")).startsWith("2\n");
    assertThat(shop.query("statics('Plugin') | sum made")).startsWith("2\n");
    assertThat(shop.change("statics('Plugin') | set made = 5")).startsWith("2 results");
    shop.change("undo");
  }

  @Test
  void suggestsANameThatWorks() {
    assertThat(shop.refused("query", "instances('Ordr')")).contains("com.shop.Order");
    assertThat(shop.refused("query", "statics('shop.Setings')")).contains("com.shop.Settings");
    assertThat(shop.refused("schema", "Ordr")).contains("com.shop.Order");
  }

  @Test
  void runsOnlyTheCodeThatAQueryNames() {
    assertThat(shop.query("instances('Order') | where id == 50 | select total tax"))
        .contains("50|10");
    assertThat(
            shop.query(
                "instances('Order') | first 3; instances('Basket') | select *; instances('Jam') | select *"))
        .contains("tea");
    assertThat(shop.rql("schema", "Order").text()).contains("total long", "retry()");
    assertThat(shop.query("instances('Customer') | group-by $ | count")).startsWith("3");
    assertThat(shop.rql("schema", "Dormant").text()).contains("value int");
    assertThat(shop.refused("query", "statics('Dormant')")).contains("not initialised");
    assertThat(shop.query("classes | where name == 'com.shop.Dormant' | select initialized"))
        .contains("false");
  }

  @Test
  void keepsSecretsAndTheJdkClosed() {
    assertThat(shop.query("instances('Customer') | select *; statics('Settings') | select *"))
        .contains("Ada", "shop")
        .doesNotContain("hunter2");
    for (String source :
        new String[] {
          "instances('java.lang.String')", "instances('HashMap')", "statics('System')"
        }) {
      assertThat(shop.refused("query", source)).contains("permission-denied", "opaque");
    }
    assertThat(shop.query("instances('Object') | where $ is string | count"))
        .contains("\n0\n", "left out");
    assertThat(shop.refused("query", "--show-secrets", "classes")).contains("stay masked");
  }

  @Test
  void changesNothingUnlessThatCommandMay() throws IOException {
    shop.change("statics('Settings') | set retries = 4");
    String set = "statics('Settings') | set retries = 5";
    assertThat(shop.refused("mutate", set)).contains("--allow-mutation");
    assertThat(shop.refused("mutate", "undo")).contains("--allow-mutation");
    assertThat(shop.refused("query", "--allow-mutation", set)).contains("permission-denied");
    assertThat(shop.refused("run-tool", "rql-mutate", "--input", "{\"query\": \"undo\"}"))
        .contains("--allow-mutation");
    assertThat(shop.rql("mutate", "--dry-run", set).text()).contains("retries|4|5");
    assertThat(
            shop.refused(
                "mutate", "--allow-mutation", set + "; statics('Settings') | set NAME = 'x'"))
        .contains("readonly-member");
    assertThat(
            shop.refused(
                "mutate", "--allow-mutation", "instances('Order') | first 1 | set customer = null"))
        .contains("readonly-member");
    assertThat(shop.ask("retries", "\\d+")).isEqualTo("4");
    shop.change("undo");
  }

  @Test
  void callsOnlyAMethodThatThisCommandAllows() {
    String call = "instances('Order') | where id == 10 | call retry()";
    assertThat(shop.refused("mutate", "--allow-mutation", "--allow-method", "Customer#retry", call))
        .contains("--allow-method 'com.shop.Order#retry'");
    shop.change(call, "--allow-method", "com.shop.Order#retry");
    assertThat(shop.query("ref('Order#10') | select status"))
        .contains("NEW")
        .doesNotContain("paused");
    assertThat(shop.refused("mutate", "--allow-mutation", call)).contains("--allow-method");
    shop.change("statics('Settings') | call reset(3)", "--allow-method", "Settings#reset");
  }

  @Test
  void refusesALongPauseWithItsEstimate() {
    assertThat(shop.refused("query", "--max-pause-ms", "1", "instances('Order')"))
        .containsPattern("would pause the program for about \\d+ ms.*--max-pause-ms \\d+")
        .doesNotContain("paused");
    assertThat(shop.refused("query", "--max-pause-ms", "1", "heap")).contains("would pause");
    assertThat(shop.query("statics('Shop').ORDERS | count", "--max-pause-ms", "0"))
        .isEqualTo("100\n");
  }

  @Test
  void boundsThePausesOfAllTheTypesThatOneRequestAsksFor() {
    String each =
        "range(1, 100000) | select n=(instances('Order', $).count()) | where n > 0 | count";
    assertThat(shop.refused("query", "--max-pause-ms", "300", each)).contains("used up its 300 ms");
  }

  @Test
  void readsAClassThatMentionsAnAbsentOne() {
    assertThat(shop.query("statics('Frail') | select port; instances('Frail') | select size"))
        .contains("port\n81", "size\n2");
    assertThat(shop.change("statics('Frail') | set port = 82")).contains("port|81|82");
    shop.change("undo");
  }

  @Test
  void showsTheProgramsPoolsAndNoneOfTheAgentsMaking() {
    assertThat(shop.query("instances('ThreadPoolExecutor') | select corePoolSize"))
        .startsWith("1 result\ncorePoolSize\n2\n");
  }

  @Test
  void keepsReferencesBetweenCommands() {
    assertThat(shop.refused("query", "ref('Order#63')")).contains("with instances");
    assertThat(shop.query("instances('Order') | sort id | first 1 | select $ref"))
        .contains("RushOrder#-1");
    assertThat(shop.change("ref('RushOrder#-1') | set total = 5")).contains("total|-1|5");
    shop.change("undo");
    String handle =
        shop.query("instances('Customer') | where name == 'Bo' | select $ref")
            .lines()
            .toList()
            .get(2);
    assertThat(shop.query("ref('" + handle + "').region")).contains("US");
  }

  @Test
  void takesFormatsLimitsAndPlans() {
    assertThat(
            shop.query(
                "statics('Shop').ORDERS | select key", "--format", "json", "--max-rows", "2"))
        .contains("\"rows\":[[0],[1]]");
    assertThat(shop.refused("query", "classes | wher jdk")).contains("^^^^");
    String plan = RunningProgram.run("", "plan", "statics('Shop').ORDERS | count").text();
    assertThat(RunningProgram.run(plan, "query", "--pid", shop.pid, "--plan", "-").text())
        .isEqualTo("100\n");
  }

  @Test
  void previewsAppliesAndUndoesInTheRepl() {
    String typed =
        "instances('Order') | where id == 7 | set total = 70\ny\nref('Order#7').total\n:undo\n";
    var outcome = RunningProgram.run(typed, "repl", "--pid", shop.pid, "--allow-mutation");
    assertThat(outcome.status()).as(outcome.text()).isZero();
    assertThat(outcome.text()).containsPattern("(?s)7 \\| +70.*\n70\n.*70 \\| +7");
  }

  @Test
  void servesAnMcpClient() throws Exception {
    Process server = shop.launch("mcp");
    try (var out = server.outputWriter(UTF_8);
        BufferedReader in = server.inputReader(UTF_8)) {
      out.write(
          """
          {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
          """);
      out.flush();
      assertThat(in.readLine()).contains("instances(");
      out.write("{\"jsonrpc\":\"2.0\",\"id\":2,\"method\":\"tools/list\"}\n");
      out.flush();
      assertThat(in.readLine()).contains("instances(", "threads").doesNotContain("\"rql-mutate\"");
      out.write(
          """
          {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"rql-query","arguments":{"query":"instances('Customer') | count"}}}
          """);
      out.flush();
      assertThat(in.readLine()).contains("\"3\\nnote: paused");
    } finally {
      server.destroy();
    }
  }

  @Test
  void survivesAClientThatIsKilledInMidQuery() throws Exception {
    Process client = shop.launch("query", "instances('Order') | first 1 | select slow");
    shop.await("in slow getter");
    client.destroyForcibly().waitFor();
    assertThat(shop.query("statics('Shop').ORDERS | count")).isEqualTo("100\n");
    shop.await("slow getter done");
    assertThat(shop.printed()).doesNotContain("Exception");
  }

  @Test
  void showsTheProgramNoneOfItsLibraries() throws IOException {
    shop.query("threads | count");
    assertThat(shop.ask("org/rql4j/agent/Agent.class", "true|false")).isEqualTo("true");
    for (String name :
        new String[] {
          "org/rql4j/Engine.class",
          "org/slf4j/Logger.class",
          "META-INF/services/org.slf4j.spi.SLF4JServiceProvider"
        }) {
      assertThat(shop.ask(name, "true|false")).as(name).isEqualTo("false");
    }
    assertThat(RunningProgram.run("", "ps").text())
        .containsPattern("(?m)^" + shop.pid + " +\\d+\\S* +\\d\\S+ +com.shop.Shop$");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void listensOnlyOnASocketOfItsOwnerAndMakesItAnewIfItIsCleanedAway() throws IOException {
    shop.change("statics('Settings') | set retries = 8");
    Path socket = Path.of("/tmp/.rql_pid" + shop.pid, "socket");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(socket.getParent())))
        .isEqualTo("rwx------");
    var network = new StringBuilder();
    for (String table : new String[] {"tcp", "tcp6", "udp", "udp6"}) {
      Path file = Path.of("/proc", shop.pid, "net", table);
      network.append(Files.exists(file) ? Files.readString(file) : "");
    }
    try (Stream<Path> open = Files.list(Path.of("/proc", shop.pid, "fd"))) {
      for (Path descriptor : open.filter(Files::exists).toList()) {
        String target = Files.readSymbolicLink(descriptor).toString();
        if (target.startsWith("socket:")) {
          assertThat(network).doesNotContain(" " + target.replaceAll("\\D", "") + " ");
        }
      }
    }
    Files.delete(socket);
    assertThat(shop.change("undo")).contains("retries|8|");
  }
}
