package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way to package a program, on each JDK, from the attach to the detach. */
class ProgramKindsTest {
  private static final int DETACHES = Integer.getInteger("rql.detaches", 4);
  private static final String STUCK =
      "instances('com.shop.Order') | where status == 'STUCK' | group-by customer.region";

  static List<Path> jdks() throws IOException {
    return Programs.jdks();
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void aPlainMainDoesNotGrowFromOneDetachToTheNext(Path jdk) throws Exception {
    try (var shop = RunningProgram.shop(jdk, "-Dorders=30000", "-XX:+UseSerialGC")) {
      Footprint first = null;
      for (int round = 1; round <= DETACHES; round++) {
        assertThat(shop.query(STUCK)).contains("EU|2000", "US|1000");
        changeAndUndo(shop, "Settings");
        shop.query(
            "loggers | count; threads | first 1; profiler; mbeans | count; classes | first 1");
        assertThat(shop.rql("detach").text()).startsWith("detached");
        first = round == 1 ? afterDetach(shop) : first;
      }
      Footprint last = afterDetach(shop);
      System.out.println(jdk + ": " + first + ", and after " + DETACHES + " detaches " + last);
      assertThat(last.threads).isLessThanOrEqualTo(first.threads);
      // The JDK loads a few classes of its own once reflection gets hot. An agent has a thousand.
      assertThat(last.classes).isLessThan(first.classes + 40);
      assertThat(last.bytes).isLessThan(first.bytes + (1 << 20));
      assertThat(shop.printed()).doesNotContain("RAN");
      assertThat(shop.rql("detach").text()).contains("holds no agent");
    }
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void aModularProgramThatOpensNothing(Path jdk) throws Exception {
    try (var shop =
        new RunningProgram(
            jdk,
            "-XX:TieredStopAtLevel=1",
            "-p",
            Programs.shop(),
            "-m",
            "com.shop/com.shop.Shop")) {
      assertThat(shop.query(STUCK)).contains("EU|7", "US|3");
      assertThat(shop.query("instances('Pricing') | select price"))
          .startsWith("1 result\nprice\n7");
      changeAndUndo(shop, "Settings");
      shop.rql("detach");
      afterDetach(shop);
      assertThat(shop.printed()).doesNotContain("RAN");
    }
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void aSpringBootJar(Path jdk) throws Exception {
    try (var bank = new RunningProgram(jdk, "-XX:TieredStopAtLevel=1", "-jar", Programs.bank())) {
      assertThat(bank.query("beans | where $ is Ledger | select accounts.sum(balance) login"))
          .contains("110")
          .doesNotContain("hunter2", "paused");
      assertThat(bank.query("instances('Account') | where id == 2 | select balance"))
          .contains("70");
      assertThat(bank.query("instances('Ledger') | count")).startsWith("1\n");
      assertThat(bank.query("caches | select name size; properties | where name contains 'bank.'"))
          .contains("balances|1", "bank.fee")
          .doesNotContain("hunter2");
      bank.ask("the vault is open", ".*WARN.*vault.*");
      assertThat(bank.query("console | select message")).contains("the vault is open");
      changeAndUndo(bank, "Bank");
      assertThat(bank.printed()).containsPattern("INFO.*org.rql4j.audit.*UNDO");
      bank.rql("detach");
      afterDetach(bank);
    }
  }

  @Test
  void springWithoutBootThatStartsAfterTheAgent(@TempDir Path folder) throws Exception {
    String spring =
        Programs.springLibraries().stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    Programs.compile("late", folder, "-proc:none", "-cp", spring);
    try (var late =
        new RunningProgram(
            Programs.OWN_JDK,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            folder + File.pathSeparator + spring,
            "com.late.Late")) {
      assertThat(late.refused("query", "beans")).contains("unknown-source");
      late.ask("go on", "started");
      assertThat(late.query("beans | select size"))
          .contains("size\n4", "Spring has started", "paused");
      assertThat(late.query("beans | count")).isEqualTo("1\n");
    }
  }

  private static void changeAndUndo(RunningProgram program, String type) throws IOException {
    program.change("statics('" + type + "') | set retries = 9");
    program.await(".*org.rql4j.audit.*APPLY.*old=3 new=9.*");
    assertThat(program.ask("retries", "\\d+")).isEqualTo("9");
    program.change("undo");
    assertThat(program.ask("retries", "\\d+")).isEqualTo("3");
  }

  private record Footprint(long threads, long classes, long bytes) {}

  /** Checks that the agent's threads and classes are gone, and measures what is left. */
  private static Footprint afterDetach(RunningProgram program) throws Exception {
    String threads = "";
    String histogram = "";
    // The last thread ends just after its reply, and what a cleaner holds takes two collections.
    for (int tries = 0; tries < 20 && (tries < 2 || holdsAgent(threads, histogram)); tries++) {
      threads = tries == 0 ? "" : program.jcmd("Thread.print");
      histogram = program.jcmd("GC.class_histogram");
    }
    assertThat(holdsAgent(threads, histogram))
        .as("%s", (threads + histogram).lines().filter(line -> line.contains("rql")).toList())
        .isFalse();
    assertThat(Path.of("/tmp/.rql_pid" + program.pid)).doesNotExist();
    return new Footprint(
        threads
            .lines()
            .filter(line -> line.matches("\".*\" #\\d+.*") && !line.contains("Compiler"))
            .count(),
        number(histogram, "(\\d+) +\\d+ +java.lang.Class "),
        number(histogram, "Total +\\d+ +(\\d+)"));
  }

  /** The one loader that stays holds the heap walker's two classes. */
  private static boolean holdsAgent(String threads, String histogram) {
    return threads.contains("\"rql-")
        || number(histogram, "(\\d+) +\\d+ +org.rql4j.agent.Agent\\s") > 1
        || histogram.lines().filter(line -> line.contains("org.rql4j")).count() > 1;
  }

  private static long number(String text, String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertThat(found.find()).as(pattern).isTrue();
    return Long.parseLong(found.group(1));
  }
}
