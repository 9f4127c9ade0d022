package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What stands in the way of attaching is named, with its remedy, and nothing is harmed. */
@EnabledOnOs(OS.LINUX)
class ObstaclesTest {
  @TempDir Path folder;

  private static String refusal(long pid) {
    var outcome = RunningProgram.run("", "query", "--pid", Long.toString(pid), "classes");
    assertThat(outcome.status()).isEqualTo(Rql.UNUSABLE);
    return outcome.text();
  }

  @Test
  void aProcessThatIsNoJvmOrHasEnded() throws Exception {
    Process sleeper = new ProcessBuilder("sleep", "60").start();
    try {
      assertThat(refusal(sleeper.pid())).contains("is not a JVM", "rql ps");
      assertThat(sleeper.waitFor(100, TimeUnit.MILLISECONDS)).isFalse();
    } finally {
      sleeper.destroyForcibly().waitFor();
    }
    assertThat(refusal(sleeper.pid())).contains("there is no process", "rql ps");
  }

  @Test
  void anotherUsersProcess() throws Exception {
    assumeTrue(
        System.getProperty("user.name").equals("root")
            && Files.exists(Path.of("/usr/bin/setpriv")));
    Process other =
        new ProcessBuilder("setpriv", "--reuid=65534", "sh", "-c", "echo; exec sleep 60").start();
    try {
      assertThat(other.getInputStream().read()).isEqualTo('\n');
      assertThat(refusal(other.pid())).contains("belongs to another user", "sudo -u");
    } finally {
      other.destroyForcibly();
    }
  }

  @Test
  void aJavaThatIsTooOld() throws IOException {
    List<Path> old =
        Programs.installed().stream().filter(jdk -> Programs.versionOf(jdk) < 17).toList();
    assumeTrue(!old.isEmpty());
    Path idle = Programs.compile("idle", folder, "--release", "8");
    for (Path jdk : old) {
      try (var program = new RunningProgram(jdk, "-cp", idle.toString(), "Idle")) {
        assertThat(program.refused("query", "classes"))
            .contains("runs Java " + Programs.versionOf(jdk), "17 or later");
        assertThat(program.printed()).isEqualTo("ready");
      }
    }
  }

  @Test
  void attachingTurnedOff() throws IOException {
    try (var shop =
        RunningProgram.shop(Programs.OWN_JDK, "-XX:+DisableAttachMechanism", "-XX:-UsePerfData")) {
      assertThat(shop.refused("query", "classes")).contains("DisableAttachMechanism", "-javaagent");
      assertThat(shop.printed()).isEqualTo("ready");
    }
    for (Path jdk : Programs.jdks()) {
      try (var shop = RunningProgram.shop(jdk, "-XX:-EnableDynamicAgentLoading")) {
        assertThat(shop.refused("query", "classes"))
            .contains("-XX:+EnableDynamicAgentLoading", "-javaagent");
      }
    }
  }

  @Test
  void theJavaagentNeedsNoAttaching() throws IOException {
    String agent = "-javaagent:" + Programs.agentJar(folder);
    try (var shop = RunningProgram.shop(Programs.OWN_JDK, agent, "-XX:+DisableAttachMechanism")) {
      assertThat(shop.query("instances('Customer') | count")).startsWith("3\n");
      shop.process.getOutputStream().close();
      assertThat(shop.process.onExit().join().exitValue()).isZero();
      assertThat(Path.of("/tmp/.rql_pid" + shop.pid)).doesNotExist();
    }
  }

  @Test
  void anAgentOfAnotherVersion() throws IOException {
    Path jar = Programs.agentJar(folder);
    try (FileSystem inside = FileSystems.newFileSystem(jar)) {
      Files.writeString(
          inside.getPath("META-INF/rql/classes/org/rql4j/agent/link/version.txt"), "0.0.7");
    }
    try (var shop = RunningProgram.shop(Programs.OWN_JDK, "-javaagent:" + jar)) {
      assertThat(shop.refused("query", "classes")).contains("RQL 0.0.7", "rql detach " + shop.pid);
      assertThat(RunningProgram.run("", "detach", shop.pid).status()).isZero();
      assertThat(shop.query("instances('Customer') | count")).startsWith("3\n");
    }
  }

  @Test
  void aFolderThatOthersCanEnter() throws IOException {
    try (var shop = RunningProgram.shop(Programs.OWN_JDK)) {
      Path open = Files.createDirectory(Path.of("/tmp/.rql_pid" + shop.pid));
      try {
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(shop.refused("query", "classes")).contains("not a private folder");
      } finally {
        Files.delete(open);
      }
    }
  }

  @Test
  void aRuntimeWithNoManagementOrLogging() throws IOException {
    try (var shop = RunningProgram.shop(Programs.OWN_JDK, "--limit-modules", "java.instrument")) {
      shop.ask("litter", "done");
      assertThat(shop.query("instances('Order') | count")).startsWith("101\n");
      assertThat(shop.change("statics('Settings') | set retries = 1")).contains("retries|3|1");
    }
  }
}
