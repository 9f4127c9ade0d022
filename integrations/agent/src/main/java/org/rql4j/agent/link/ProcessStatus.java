package org.rql4j.agent.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Linux tells of a process. */
public final class ProcessStatus {
  private static final long SIGQUIT_BIT = 1 << 2;

  private final List<String> lines;

  private ProcessStatus(List<String> lines) {
    this.lines = lines;
  }

  /** Null on other systems, and if there is no such process. */
  public static @Nullable ProcessStatus of(long pid) {
    try {
      return new ProcessStatus(Files.readAllLines(Path.of("/proc/" + pid + "/status"), ISO_8859_1));
    } catch (IOException none) {
      return null;
    }
  }

  /** The effective user's number. */
  public int user() {
    return Integer.parseUnsignedInt(words("Uid:")[2]);
  }

  /** The process that the number belongs to, which differs from it for a thread. */
  public long process() {
    return Long.parseLong(words("Tgid:")[1]);
  }

  /** The number that the process has in its own container. */
  public long innerPid() {
    String[] numbers = words("NSpid:");
    return numbers.length == 0 ? process() : Long.parseLong(numbers[numbers.length - 1]);
  }

  public boolean isStopped() {
    return words("State:")[1].equalsIgnoreCase("T");
  }

  public boolean catchesQuit() {
    return (Long.parseUnsignedLong(words("SigCgt:")[1], 16) & SIGQUIT_BIT) != 0;
  }

  private String[] words(String label) {
    for (String line : lines) {
      if (line.startsWith(label)) {
        return line.replace(' ', '\t').split("\t");
      }
    }
    return new String[0];
  }
}
