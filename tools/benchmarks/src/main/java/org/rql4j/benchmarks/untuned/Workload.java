package org.rql4j.benchmarks.untuned;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.result.QueryResult;

/** The model and the queries of one seed. */
public final class Workload {
  private static final double TOLERANCE = 1e-9;

  final List<String> queries;
  private final Map<String, List<?>> world;

  /** Loads the classes that {@link #compile} has made for this seed. */
  @SuppressWarnings("unchecked") // That is what the generated class declares.
  Workload(long seed, ClassLoader loader) throws ReflectiveOperationException {
    queries = new Queries(new Random(seed)).all().stream().map(Queries.Query::rql).toList();
    world =
        ((Supplier<Map<String, List<?>>>)
                loader.loadClass("generated.World").getConstructor().newInstance())
            .get();
  }

  /** Writes the model's classes into a folder. */
  public static void compile(long seed, int size, Path folder) throws IOException {
    var random = new Random(seed);
    List<String> references = new Queries(random).all().stream().map(Queries.Query::java).toList();
    Path source =
        Files.writeString(folder.resolve("World.java"), new Model(random).source(size, references));
    if (ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString())
        != 0) {
      throw new IllegalStateException("the model of seed " + seed + " does not compile");
    }
  }

  /** An engine with the default policy. A negative threshold turns its bytecode tier off. */
  Engine engine(long compileAfter) {
    System.setProperty("org.rql4j.compileAfter", "" + compileAfter);
    try {
      Budgets budgets =
          Budgets.defaults().with(Budget.MAX_VISITED, 100_000_000).with(Budget.TIMEOUT_MS, 60_000);
      return Engine.builder()
          .source("items", () -> world.get("items"))
          .source("owners", () -> world.get("owners"))
          .budgets(budgets)
          .build();
    } finally {
      System.clearProperty("org.rql4j.compileAfter");
    }
  }

  DoubleSupplier reference(int query) {
    return (DoubleSupplier) requireNonNull(world.get("references")).get(query);
  }

  /** Fails unless the engine gives the answer of plain Java, and nothing else. */
  void check(Engine engine, int query) {
    QueryResult result = engine.execute(queries.get(query));
    double expected = reference(query).getAsDouble();
    if (!result.diagnostics().isEmpty()
        || !(result.value() instanceof Number actual)
        || Math.abs(actual.doubleValue() - expected) > TOLERANCE * Math.abs(expected)) {
      throw new IllegalStateException(queries.get(query) + " gave " + result + ", not " + expected);
    }
  }
}
