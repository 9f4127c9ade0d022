package org.rql4j.agent.client;

import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists this user's JVMs, without attaching to any. */
public final class Jvms {
  private static final Set<String> OPTIONS_WITH_VALUE =
      Set.of(
          "-cp",
          "-classpath",
          "--class-path",
          "-p",
          "--module-path",
          "--upgrade-module-path",
          "--add-modules",
          "--limit-modules",
          "--add-opens",
          "--add-exports",
          "--add-reads",
          "--patch-module",
          "--enable-native-access",
          "--source");

  private Jvms() {}

  /**
   * One JVM.
   *
   * @param java its version, if its installation tells
   * @param agent the version of the agent in it, if one runs
   * @param main its main class or jar, without the arguments, which may hold secrets
   */
  public record Jvm(long pid, @Nullable String java, @Nullable String agent, String main) {}

  /** All but this one, by process id. */
  public static List<Jvm> list() {
    Map<Long, String> announced = announced();
    return ProcessHandle.allProcesses()
        .filter(process -> announced.containsKey(process.pid()) || looksLikeJava(process))
        .filter(process -> !process.equals(ProcessHandle.current()) && Target.isOwn(process))
        .map(
            process ->
                new Jvm(
                    process.pid(),
                    javaVersion(process),
                    AgentClient.versionIn(process.pid()),
                    main(process, announced.getOrDefault(process.pid(), ""))))
        .sorted(Comparator.comparingLong(Jvm::pid))
        .toList();
  }

  /** The JVMs that publish performance data, as most do, with their commands. */
  static Map<Long, String> announced() {
    var commands = new HashMap<Long, String>();
    if (ModuleLayer.boot().findModule("jdk.attach").isPresent()) {
      VirtualMachine.list().forEach(jvm -> commands.put(Long.valueOf(jvm.id()), jvm.displayName()));
    }
    return commands;
  }

  static boolean looksLikeJava(ProcessHandle process) {
    return process.info().command().orElse("").matches(".*[/\\\\]javaw?(\\.exe| \\(deleted\\))?");
  }

  private static String main(ProcessHandle process, String announced) {
    String[] arguments =
        looksLikeJava(process) ? process.info().arguments().orElse(new String[0]) : new String[0];
    for (int i = 0; i < arguments.length && !arguments[i].startsWith("@"); i++) {
      if (OPTIONS_WITH_VALUE.contains(arguments[i])) {
        i++;
      } else if (!arguments[i].startsWith("-")) {
        // Linux may have cut a long command line.
        if (announced.isEmpty() || announced.contains(arguments[i])) {
          return arguments[i];
        }
        break;
      }
    }
    return announced.split(" ", 2)[0];
  }

  private static @Nullable String javaVersion(ProcessHandle process) {
    Path home = Path.of(process.info().command().orElse("")).getParent();
    for (int up = 0; home != null && up < 3; up++, home = home.getParent()) {
      try (InputStream file = Files.newInputStream(home.resolve("release"))) {
        var release = new Properties();
        release.load(file);
        return release.getProperty("JAVA_VERSION", "").replace("\"", "");
      } catch (IOException | IllegalArgumentException notHere) {
        // The launcher lies in bin, or in jre/bin.
      }
    }
    return null;
  }
}
