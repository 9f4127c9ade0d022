package org.rql4j.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.rql4j.agent.client.AgentClient;
import org.rql4j.agent.client.Jvms;
import org.rql4j.agent.link.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "detach", description = "Removes the agent from a JVM. Its changes stay.")
final class DetachCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PID", arity = "0..1", description = "The JVM; the same as --pid.")
  private @Nullable Long given;

  @Option(
      names = "--pid",
      paramLabel = "PID",
      description = "The JVM (default: the only one that holds an agent).")
  private @Nullable Long named;

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    if (given != null && named != null) {
      throw new CommandFailure("name the JVM once");
    }
    long pid = given != null ? given : named != null ? named : theOnlyOne();
    Message reply = new AgentClient(pid).detach();
    PrintWriter out = command.commandLine().getOut();
    if (reply == null) {
      out.println("process " + pid + " holds no agent");
    } else {
      out.println("detached from process " + pid);
      reply.all(Message.Part.NOTE).forEach(note -> out.println("note: " + note));
    }
    return ExitCode.OK;
  }

  private static long theOnlyOne() {
    List<Long> pids =
        Jvms.list().stream().filter(jvm -> jvm.agent() != null).map(Jvms.Jvm::pid).toList();
    if (pids.size() != 1) {
      throw new CommandFailure(
          pids.isEmpty()
              ? "none of your JVMs holds an agent"
              : "several JVMs hold an agent, " + pids + "; name one with --pid");
    }
    return pids.get(0);
  }
}
