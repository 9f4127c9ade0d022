package org.rql4j.agent.server;

import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.agent.link.Folder;
import org.rql4j.agent.link.Limits;
import org.rql4j.agent.link.Message;
import org.rql4j.agent.link.Message.Part;
import org.rql4j.agent.program.Command;
import org.rql4j.agent.program.Program;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlainJson;
import org.rql4j.json.PlanJson;
import org.rql4j.module.HintStyle;
import org.rql4j.module.ModuleReport;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/** The one engine that all commands share, with its references and its history. Thread-safe. */
final class Session {
  private static final String READ_ONLY =
      "error permission-denied: this command may not change the program — hint: add --allow-mutation";

  /** One label for all commands, so that each can undo what another did. Only the owner calls. */
  private final String caller = System.getProperty("user.name") + " (rql --pid)";

  private final Program program;
  private @Nullable Engine engine;

  Session(Instrumentation instrumentation, Folder folder) {
    program = new Program(instrumentation, folder);
  }

  Message answer(Message request) {
    long maxPauseMs =
        request.has(Part.MAX_PAUSE_MS)
            ? Long.parseLong(request.get(Part.MAX_PAUSE_MS))
            : Limits.MAX_PAUSE_MS;
    try (var command = new Command(maxPauseMs, request.all(Part.ALLOW_METHOD))) {
      Message reply = answer(request, engine(command));
      if (reply.has(Part.FAILED) && reply.get(Part.TEXT).contains("no live object has the ref")) {
        command.note(
            "ref searches no heap; find an object that no answer has shown with instances");
      }
      command.notes().forEach(note -> reply.add(Part.NOTE, note));
      return reply;
    } catch (RqlException e) {
      return replyOf(ToolResult.of(QueryResult.failure(e.diagnostic())));
    }
  }

  private Message answer(Message request, Engine engine) {
    Engine allowed = request.has(Part.ALLOW_MUTATION) ? engine : engine.readOnly();
    return switch (request.get(Part.OPERATION)) {
      case "run" -> run(request, engine);
      case "tool" -> callTool(request, allowed);
      case "guide" -> new Message().add(Part.TEXT, AgentTools.of(allowed).guide());
      case "sources" -> new Message().add(Part.TEXT, String.join("\n", sources(engine)));
      default -> Server.failure("error unsupported: the agent does not know this request");
    };
  }

  private static List<String> sources(Engine engine) {
    var all = new ArrayList<>(List.of("instances(\"Type\")", "statics(\"Type\")"));
    all.addAll(engine.sourceNames());
    return all;
  }

  private Message callTool(Message request, Engine engine) {
    String tool = request.get(Part.TOOL);
    String arguments = request.get(Part.TEXT);
    if (tool.equals(AgentTools.MUTATE) && !engine.mutationsEnabled()) {
      return Server.failure(READ_ONLY);
    } else if (tool.equals(AgentTools.SCHEMA)
        && PlainJson.read(arguments) instanceof Map<?, ?> given
        && given.get("type") instanceof String type
        && !type.isBlank()) {
      String schema = program.schema(engine, type);
      return replyOf(new ToolResult(schema, schema.startsWith("error ")));
    }
    return replyOf(AgentTools.of(engine).call(tool, arguments, caller));
  }

  private Message run(Message request, Engine engine) {
    boolean dryRun = request.has(Part.DRY_RUN);
    boolean mutation = request.has(Part.MUTATION);
    String text = request.get(Part.TEXT);
    if (mutation && !dryRun && !request.has(Part.ALLOW_MUTATION)) {
      return Server.failure(READ_ONLY);
    }
    QueryOptions options =
        QueryOptions.defaults().withMutation(mutation).withDryRun(dryRun).withCaller(caller);
    for (String budget : request.all(Part.BUDGET)) {
      String[] parts = budget.split("=");
      options = options.withBudget(Budget.valueOf(parts[0]), Long.parseLong(parts[1]));
    }
    QueryResult result;
    if (request.has(Part.PLAN)) {
      result = engine.execute(PlanJson.decode(request.get(Part.PLAN)), options);
    } else if (!mutation || !Set.of("undo", "redo", "forget").contains(text.strip())) {
      result = engine.execute(text, options);
    } else if (dryRun || text.strip().equals("forget")) {
      Map<String, ?> arguments = Map.of("query", text, "dry_run", dryRun);
      return replyOf(AgentTools.of(engine).call(AgentTools.MUTATE, arguments, caller));
    } else {
      boolean undo = text.strip().equals("undo");
      result = undo ? engine.history().undo(caller) : engine.history().redo(caller);
    }
    var format = OutputFormat.valueOf(request.get(Part.FORMAT));
    Message reply =
        new Message()
            .add(Part.TEXT, AgentFormat.render(result, format))
            .flag(Part.FAILED, !result.ok())
            .flag(Part.DATA, format != OutputFormat.TABLE || result.payload() != null);
    addPlaces(reply, result, text);
    return reply;
  }

  private static void addPlaces(Message reply, QueryResult result, String text) {
    for (Diagnostic diagnostic : result.diagnostics()) {
      Span at = diagnostic.at();
      if (diagnostic.isError() && at != null && !text.isBlank()) {
        reply.add(Part.PLACE, at.start() + " " + at.end() + " " + text);
      }
    }
    for (Payload.Statement statement : result.statements()) {
      QueryResult own = statement.result();
      if (own != null) {
        addPlaces(reply, own, statement.text());
      }
    }
  }

  private static Message replyOf(ToolResult result) {
    return new Message()
        .add(Part.TEXT, result.text())
        .flag(Part.FAILED, result.isError())
        .flag(Part.DATA, !result.isError());
  }

  /** An engine's sources are fixed, so one that began before Spring had started is replaced. */
  private synchronized Engine engine(Command command) {
    if (program.findLibraries() || engine == null) {
      if (engine != null) {
        command.note("Spring has started or restarted, so references and undo begin anew");
      }
      Engine.Builder builder =
          Engine.builder()
              .discoverModules(false)
              .access(AccessPolicy.defaults().directFields())
              .budgets(
                  Budgets.defaults()
                      .with(Budget.MAX_VISITED, Limits.MAX_VISITED)
                      .with(Budget.TIMEOUT_MS, Limits.TIMEOUT_MS))
              .hints(
                  HintStyle.defaults()
                      .withSchemaTool("rql schema")
                      .withMutationTool("rql mutate --allow-mutation")
                      .withLimitArgument("--max-targets")
                      .withEmptyResultsExplained(true))
              .mutations(true);
      program.modules().forEach(builder::module);
      engine = builder.build();
      for (ModuleReport module : engine.modules()) {
        if (module.failure() != null) {
          command.note("the sources of " + module.name() + " are left out: " + module.failure());
        }
      }
    }
    return engine;
  }

  /** Takes back what the agent has hung into the program. */
  synchronized void close(Message reply) {
    program.close();
    int steps = engine == null ? 0 : engine.history().undoSteps().size();
    if (steps > 0) {
      reply.add(
          Part.NOTE,
          "the changes of "
              + steps
              + (steps == 1 ? " request" : " requests")
              + " stay, and can no longer be undone");
    }
    if (engine != null) {
      engine.history().clear();
    }
  }
}
