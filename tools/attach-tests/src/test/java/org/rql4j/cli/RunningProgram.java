package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A JVM that a test has started, and the rql command aimed at it. */
final class RunningProgram implements AutoCloseable {
  final Process process;
  final String pid;

  private final Path jdk;
  private final List<String> printed = new CopyOnWriteArrayList<>();
  private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();

  /** What a command printed on both streams, and its exit status. */
  record Outcome(int status, String text) {}

  RunningProgram(Path jdk, String... arguments) throws IOException {
    this.jdk = jdk;
    var command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    command.addAll(List.of(arguments));
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    pid = Long.toString(process.pid());
    var reader =
        new Thread(
            () ->
                process
                    .inputReader(UTF_8)
                    .lines()
                    .forEach(
                        line -> {
                          printed.add(line);
                          unread.add(line);
                        }));
    reader.setDaemon(true);
    reader.setUncaughtExceptionHandler((thread, closed) -> {});
    reader.start();
    await("ready");
  }

  static RunningProgram shop(Path jdk, String... options) throws IOException {
    var arguments = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
    arguments.addAll(List.of(options));
    arguments.addAll(List.of("-cp", Programs.shop(), "com.shop.Shop"));
    return new RunningProgram(jdk, arguments.toArray(new String[0]));
  }

  /** Waits for the next line that matches. */
  String await(String pattern) {
    try {
      for (int idle = 0; idle < 1200 && (process.isAlive() || idle < 10); ) {
        String line = unread.poll(100, TimeUnit.MILLISECONDS);
        if (line == null) {
          idle++;
        } else if (line.matches(pattern)) {
          return line;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    process.destroyForcibly();
    throw new AssertionError("no line matches " + pattern + " in:\n" + printed());
  }

  /** Sends the program a line, and waits for its answer. */
  String ask(String line, String answerPattern) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    return await(answerPattern);
  }

  String printed() {
    return String.join("\n", printed);
  }

  String query(String query, String... options) {
    return succeed("query", query, options);
  }

  String change(String query, String... options) {
    var all = new ArrayList<>(List.of(options));
    all.add("--allow-mutation");
    return succeed("mutate", query, all.toArray(new String[0]));
  }

  private String succeed(String command, String query, String... options) {
    var arguments = new ArrayList<>(List.of(options));
    arguments.add(query);
    Outcome outcome = rql(command, arguments.toArray(new String[0]));
    assertThat(outcome.status).as(outcome.text).isZero();
    return outcome.text;
  }

  /** The text of a command that has to fail. */
  String refused(String command, String... arguments) {
    Outcome outcome = rql(command, arguments);
    assertThat(outcome.status).as(outcome.text).isNotZero();
    return outcome.text;
  }

  Outcome rql(String command, String... arguments) {
    var all = new ArrayList<>(List.of(command, "--pid", pid));
    all.addAll(List.of(arguments));
    return run("", all.toArray(new String[0]));
  }

  static Outcome run(String input, String... arguments) {
    var text = new StringWriter();
    var out = new PrintWriter(text, true);
    int status = Rql.run(new ByteArrayInputStream(input.getBytes(UTF_8)), out, out, arguments);
    return new Outcome(status, text.toString());
  }

  /** The packaged command, in a process of its own. */
  Process launch(String command, String... arguments) throws IOException {
    var all =
        new ArrayList<>(List.of(jdk.resolve("bin/java").toString(), "-XX:TieredStopAtLevel=1"));
    all.addAll(List.of("-jar", Programs.RQL_JAR.toString(), command, "--pid", pid));
    all.addAll(List.of(arguments));
    return new ProcessBuilder(all).redirectErrorStream(true).start();
  }

  String jcmd(String command) throws IOException {
    Process jcmd = new ProcessBuilder(jdk.resolve("bin/jcmd").toString(), pid, command).start();
    return new String(jcmd.getInputStream().readAllBytes(), UTF_8);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
