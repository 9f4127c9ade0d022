package org.rql4j.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.conformance.graph.GraphHost;
import org.rql4j.conformance.harbour.HarbourHost;

/**
 * The golden vectors of one folder, ready to run.
 *
 * <p>A folder with a {@code graph.json} is in the published format, and its cases run on that
 * graph. Any other runs on the harbour model of this project's {@code golden-vectors}.
 */
public final class Conformance {
  private final Path folder;
  private final Consumer<Engine.Builder> configuration;

  private Conformance(Path folder, Consumer<Engine.Builder> configuration) {
    this.folder = folder;
    this.configuration = configuration;
  }

  /** The vectors in a folder, on an engine with default settings. */
  public static Conformance of(Path folder) {
    return new Conformance(folder, builder -> {});
  }

  /**
   * Runs every case, and prints each failure and then the line {@code N passed, M failed}.
   *
   * @return an exit code: 0 if none failed, 1 if some did, 2 if the folder cannot be read
   */
  public int run(PrintWriter out) {
    try {
      return report(checks(), out);
    } catch (IllegalArgumentException unreadable) {
      out.println("error: " + unreadable.getMessage());
      return 2;
    } finally {
      out.flush();
    }
  }

  /** A copy that applies your own settings to each case's engine, after those the case needs. */
  public Conformance configure(Consumer<Engine.Builder> settings) {
    return new Conformance(folder, configuration.andThen(settings));
  }

  /**
   * One check for each case, for a test framework to run.
   *
   * @throws IllegalArgumentException if the folder cannot be read or holds no case
   */
  public List<Check> checks() {
    var vectors = new VectorFolder(folder);
    Map<String, String> differences = vectors.knownDifferences();
    JsonNode graph = vectors.graph();
    var checks = new ArrayList<Check>();
    for (Vector vector : vectors.cases()) {
      Supplier<Engine> engines = () -> engine(graph, vector.file().equals("adapters.jsonl"));
      Runnable test =
          switch (vector.file()) {
            case "syntax.jsonl" -> () -> SyntaxCases.parses(vector);
            case "negative-syntax.jsonl" -> () -> SyntaxCases.refusesText(vector);
            case "negative-plans.jsonl" -> () -> SyntaxCases.judgesPlan(vector);
            default -> () -> ExecutionCase.verify(vector, engines);
          };
      checks.add(new Check(vector.title(), test, differences.get(vector.name())));
    }
    return checks;
  }

  private Engine engine(@Nullable JsonNode graph, boolean adapted) {
    Engine.Builder builder = Engine.builder().discoverModules(false).mutations(true);
    if (graph == null) {
      HarbourHost.install(builder, adapted);
    } else {
      GraphHost.install(builder, graph, adapted);
    }
    configuration.accept(builder);
    return builder.build();
  }

  private static int report(List<Check> checks, PrintWriter out) {
    int passed = 0;
    int failed = 0;
    for (Check check : checks) {
      try {
        check.verify();
        if (check.knownDifference() == null) {
          passed++;
        } else {
          out.println("known difference " + check.name() + ": " + check.knownDifference());
        }
      } catch (AssertionError failure) {
        failed++;
        out.println("FAILED " + check.name());
        String.valueOf(failure.getMessage()).lines().forEach(line -> out.println("  " + line));
      }
    }
    out.println(passed + " passed, " + failed + " failed");
    return failed == 0 ? 0 : 1;
  }
}
