package org.rql4j.agent.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.rql4j.agent.link.Folder;
import org.rql4j.agent.link.ProcessStatus;

/** A process that the user has named, and the way to load the agent into it. */
final class Target {
  private static final String JAR = "rql-agent.jar";
  private static final String OR_JAVAAGENT = ", or with -javaagent:rql-agent.jar";
  private static final int OLDEST_JAVA = 17;

  private final long pid;
  private final ProcessHandle process;

  Target(long pid) {
    this.pid = pid;
    process =
        ProcessHandle.of(pid)
            .orElseThrow(
                () ->
                    new AttachException("there is no process " + pid + "; rql ps lists your JVMs"));
    ProcessStatus status = ProcessStatus.of(pid);
    if (status != null && status.process() != pid) {
      throw new AttachException(pid + " is a thread; use its process, --pid " + status.process());
    } else if (!isOwn(process)) {
      String user = process.info().user().orElse(status == null ? "USER" : "#" + status.user());
      throw failure(
          "belongs to another user; run rql as that user, as with sudo -u '" + user + "'");
    }
  }

  static boolean isOwn(ProcessHandle process) {
    ProcessStatus theirs = ProcessStatus.of(process.pid());
    ProcessStatus ours = ProcessStatus.of(ProcessHandle.current().pid());
    return (theirs == null || ours == null)
        ? process.info().user().equals(ProcessHandle.current().info().user())
        : theirs.user() == ours.user();
  }

  /** Also tells a later process that has been given the same number. */
  void requireRunning() {
    if (!process.isAlive()) {
      throw failure("has ended; rql ps lists your JVMs");
    }
    ProcessStatus status = ProcessStatus.of(pid);
    if (status != null && status.isStopped()) {
      throw failure("is stopped; let it go on, as with kill -CONT " + pid);
    }
  }

  void loadAgent(Folder folder) throws IOException {
    if (ModuleLayer.boot().findModule("jdk.attach").isEmpty()) {
      throw new AttachException("this Java cannot attach; run rql on a JDK, by setting JAVA_HOME");
    }
    requireAttachable(folder);
    try (InputStream jar = Target.class.getResourceAsStream(JAR)) {
      if (jar == null) {
        throw new AttachException("this build holds no agent; make one with mvn package");
      }
      Attachment.load(this, jar, folder);
    }
  }

  /** Attaching sends SIGQUIT, which ends any process that does not expect it. */
  private void requireAttachable(Folder folder) throws IOException {
    ProcessStatus status = ProcessStatus.of(pid);
    if (status == null) {
      if (!Jvms.announced().containsKey(pid)) {
        throw failure("is not a JVM that allows attaching; rql ps lists those that do");
      }
      return;
    }
    boolean listens = Files.exists(folder.path().resolveSibling(".java_pid" + status.innerPid()));
    // A JVM that has only just been started gets a moment.
    for (int tries = 0; !isJvm(pid) || !(listens || catchesQuit()); tries++) {
      boolean java = Jvms.looksLikeJava(process);
      if (!java || tries == 100) {
        throw failure(
            java && isJvm(pid)
                ? "does not take the signal for attaching (-Xrs); start it without that"
                    + OR_JAVAAGENT
                : "is not a JVM; rql ps lists those that are");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(30));
    }
    // The JDK knows this only from a file that can be turned off; its signal would print all
    // stacks.
    String options = read("environ") + read("cmdline");
    if (!listens
        && options.lastIndexOf("-XX:+DisableAttachMechanism")
            > options.lastIndexOf("-XX:-DisableAttachMechanism")) {
      throw turnedOff();
    }
  }

  private boolean catchesQuit() {
    ProcessStatus status = ProcessStatus.of(pid);
    return status != null && status.catchesQuit();
  }

  private static boolean isJvm(long pid) throws IOException {
    try (Stream<String> mapped = Files.lines(Path.of("/proc/" + pid + "/maps"), ISO_8859_1)) {
      return mapped.anyMatch(line -> line.contains("/libjvm.so"));
    }
  }

  private String read(String file) throws IOException {
    return Files.readString(Path.of("/proc/" + pid, file), ISO_8859_1);
  }

  private AttachException turnedOff() {
    return failure(
        "has attaching turned off; start it without -XX:+DisableAttachMechanism" + OR_JAVAAGENT);
  }

  AttachException failure(String cause) {
    return new AttachException("process " + pid + " " + cause);
  }

  /** Apart, so that a runtime without the attach API can still talk to an agent. */
  private static final class Attachment {
    static void load(Target target, InputStream jar, Folder folder) throws IOException {
      VirtualMachine jvm;
      try {
        jvm = VirtualMachine.attach(Long.toString(target.pid));
      } catch (AttachNotSupportedException e) {
        if (String.valueOf(e.getMessage()).contains("does not support")) {
          throw target.turnedOff();
        } else if (!Files.isSameFile(folder.path().getParent(), Folder.temporary())) {
          throw target.failure(
              "has a /tmp of its own, where this JDK does not look; set JAVA_HOME to JDK 25");
        }
        throw target.failure(
            "does not answer; it may be frozen, or have attaching turned off: " + e.getMessage());
      }
      try {
        String version =
            jvm.getSystemProperties().getProperty("java.specification.version").replace("1.", "");
        if (Integer.parseInt(version) < OLDEST_JAVA) {
          throw target.failure(
              "runs Java " + version + "; the agent needs it to run on Java 17 or later");
        }
        folder.create();
        folder.put(JAR, jar);
        String path = folder.inside().resolve(JAR).toString();
        jvm.loadAgent(path, path);
      } catch (AgentLoadException | AgentInitializationException e) {
        folder.delete();
        throw target.failure(reason(String.valueOf(e.getMessage())));
      } finally {
        jvm.detach();
      }
    }

    private static String reason(String refusal) {
      if (refusal.contains("EnableDynamicAgentLoading")) {
        return "forbids loading an agent; start it with -XX:+EnableDynamicAgentLoading"
            + OR_JAVAAGENT;
      }
      return "did not load the agent, which needs a runtime with the module java.instrument: "
          + refusal.strip();
    }
  }
}
