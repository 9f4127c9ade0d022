package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import org.rql4j.agent.client.AttachException;
import org.rql4j.plan.QueryPlan;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The root command, and the one place where a failure becomes a message and an exit status. */
@Command(
    name = "rql",
    description =
        "Queries and safely changes live objects: a running JVM, a file or the demo world.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    versionProvider = Rql.Version.class)
public final class Rql {
  /** The exit status of a query that failed. */
  static final int FAILED = 1;

  /** The exit status for wrong arguments, or a file that cannot be read or written. */
  static final int UNUSABLE = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          QueryCommand.class,
          MutateCommand.class,
          SchemaCommand.class,
          PsCommand.class,
          DetachCommand.class,
          PlanCommand.class,
          ConformanceCommand.class,
          RequestCommand.class,
          ReplCommand.class,
          McpCommand.class,
          RunToolCommand.class,
          SkillCommand.class);

  private final InputStream in;
  private boolean inTaken;

  private Rql(InputStream in) {
    this.in = in;
  }

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    var err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(System.in, out, err, args));
  }

  static int run(InputStream in, PrintWriter out, PrintWriter err, String... args) {
    try {
      if (String.join("", args).indexOf('\uFFFD') >= 0) {
        throw new CommandFailure(
            "an argument does not fit this locale's character set; use a UTF-8 locale, such as LC_ALL=C.UTF-8");
      }
      int status = commandLine(in, args).setOut(out).setErr(err).execute(args);
      if (out.checkError()) {
        throw new CommandFailure("cannot write to standard output");
      }
      return status;
    } catch (CommandFailure | VirtualMachineError e) {
      return report(e, err);
    } finally {
      err.flush();
    }
  }

  /** Standard input, for the one reader that a command may have for it. */
  static InputStream takeInput(CommandSpec command) {
    var root = (Rql) command.commandLine().getCommandSpec().root().userObject();
    if (root.inTaken) {
      throw new CommandFailure("standard input can be read only once; name a file for the rest");
    }
    root.inTaken = true;
    return root.in;
  }

  private static CommandLine commandLine(InputStream in, String[] args) {
    // Building a command's model costs start-up time, so only the one that was named is built.
    String first = args.length == 0 ? "" : args[0];
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(first))
            .toList();
    var line = new CommandLine(new Rql(in));
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, arguments) -> misused(e))
        .setExecutionExceptionHandler((e, command, parsed) -> report(e, command.getErr()));
  }

  private static int misused(ParameterException e) {
    CommandLine command = e.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("rql: " + e.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
    if (command.getParent() == null) {
      command.usage(err);
    } else {
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return UNUSABLE;
  }

  private static int report(Throwable failure, PrintWriter err) {
    if (failure instanceof OutOfMemoryError) {
      err.println("rql: out of memory; give Java a larger heap, as with JAVA_OPTS=-Xmx8g");
    } else {
      boolean explained = failure instanceof CommandFailure || failure instanceof AttachException;
      err.println("rql: " + (explained ? failure.getMessage() : failure));
    }
    return UNUSABLE;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version =
          requireNonNullElse(Rql.class.getPackage().getImplementationVersion(), "(not packaged)");
      return new String[] {"RQL for Java " + version + ", protocol " + QueryPlan.VERSION};
    }
  }
}
