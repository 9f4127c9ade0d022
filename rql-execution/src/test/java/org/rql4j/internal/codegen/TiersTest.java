package org.rql4j.internal.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

class TiersTest {
  private static final String THRESHOLD = "org.rql4j.compileAfter";
  private static final int QUERIES = Integer.getInteger("rql.tiers.queries", 200);

  static Engine engine(long threshold, Consumer<Engine.Builder> setup) {
    Engine.Builder builder = Engine.builder().discoverModules(false);
    setup.accept(builder);
    String before = System.setProperty(THRESHOLD, String.valueOf(threshold));
    try {
      return builder.build();
    } finally {
      if (before == null) {
        System.clearProperty(THRESHOLD);
      } else {
        System.setProperty(THRESHOLD, before);
      }
    }
  }

  private static Engine engine(long threshold, RandomWorld world) {
    return engine(
        threshold,
        builder -> {
          RandomWorld.adapters().forEach(builder::adapter);
          builder
              .source("list", () -> world.things)
              .source("array", world.things::toArray)
              .source("fixed", () -> Arrays.asList(world.things.toArray()))
              .source("view", () -> Collections.unmodifiableList(world.things))
              .source("linked", () -> new LinkedList<>(world.things))
              .source("byId", world::byPosition);
        });
  }

  /** The result with its diagnostics, the visits, and every getter call. */
  private static List<Object> trace(
      Engine engine, RandomWorld world, String query, QueryOptions options) {
    world.calls.setLength(0);
    QueryResult result = engine.execute(query, options);
    assertThat(result.diagnostics())
        .as(query)
        .noneMatch(d -> d.code() == Code.INTERNAL_ERROR || d.code() == Code.SYNTAX_ERROR);
    return List.of(
        AgentFormat.render(result, OutputFormat.JSON),
        result.stats().visited(),
        world.calls.toString());
  }

  @ParameterizedTest(name = "compiled after {0} items")
  @ValueSource(longs = {0, 40, HotLoops.SHORTEST_STREAM})
  void bothTiersAgreeOnRandomQueries(long threshold) throws InterruptedException {
    var world = new RandomWorld(threshold, 140);
    var queries = new RandomQueries(threshold);
    var random = new Random(threshold);
    Engine tree = engine(-1, world);
    Engine compiled = engine(threshold, world);
    int ranCompiled = 0;
    for (int i = 0; i < QUERIES; i++) {
      String query = queries.next();
      QueryOptions options = QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, 60_000);
      if (random.nextInt(6) == 0) {
        options = options.withBudget(Budget.MAX_VISITED, 1 + random.nextInt(300));
      }
      List<Object> expected = trace(tree, world, query, options);
      // The first run switches tiers partway; the second starts compiled.
      for (int run = 0; run < 2; run++) {
        assertThat(trace(compiled, world, query, options)).as(query).isEqualTo(expected);
        awaitCompiler();
      }
      ranCompiled += world.startedCompiled && !world.calls.isEmpty() ? 1 : 0;
    }
    assertThat(ranCompiled).isGreaterThan(QUERIES / 4);
  }

  /** From the shortest stream on, another thread compiles, as it does by default. */
  private static void awaitCompiler() throws InterruptedException {
    var threads = new Thread[256];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i].getName().equals("rql-compiler")) {
        threads[i].join();
      }
    }
  }

  /** Notes whether generated code is what calls its getter. */
  public static class Probe {
    static int compiledCalls;
    private final int n;

    Probe(int n) {
      this.n = n;
    }

    public int getN() {
      Class<?> caller =
          StackWalker.getInstance(
                  Set.of(
                      StackWalker.Option.SHOW_HIDDEN_FRAMES,
                      StackWalker.Option.RETAIN_CLASS_REFERENCE))
              .walk(frames -> frames.skip(1).findFirst().orElseThrow().getDeclaringClass());
      compiledCalls += GeneratedLoop.class.isAssignableFrom(caller) ? 1 : 0;
      return n;
    }
  }

  @Test
  void aLongScanSwitchesPartwayAndOtherLiteralsReuseTheCode() {
    List<Probe> probes = new ArrayList<>(IntStream.range(0, 2000).mapToObj(Probe::new).toList());
    Engine engine = engine(100, builder -> builder.source("xs", () -> probes));

    Probe.compiledCalls = 0;
    assertThat(engine.execute("xs | where n < 1500 | count").value()).isEqualTo(1500L);
    assertThat(Probe.compiledCalls).isEqualTo(1900);

    Probe.compiledCalls = 0;
    assertThat(engine.execute("xs | where n < 7 | count").value()).isEqualTo(7L);
    assertThat(Probe.compiledCalls).isEqualTo(2000);
  }

  @Test
  @Timeout(60)
  void aRepeatedQueryTakesUpCodeThatWasCompiledBesideIt() {
    List<Probe> probes = IntStream.range(0, 500).mapToObj(Probe::new).toList();
    Engine engine = engine(1_000, builder -> builder.source("xs", () -> probes));
    Probe.compiledCalls = 0;
    while (Probe.compiledCalls == 0) {
      assertThat(engine.execute("xs | where n % 5 == 0 | count").value()).isEqualTo(100L);
    }
  }

  /** Removes an element of the list that holds it, when it is read. */
  public record Saboteur(List<Saboteur> home, boolean armed) {
    public boolean isCalm() {
      return !armed || home.remove(0) == null;
    }
  }

  @Test
  void aCompiledLoopNoticesThatItsListChanged() {
    var list = new ArrayList<Saboteur>();
    for (int i = 0; i < 50; i++) {
      list.add(new Saboteur(list, i == 40));
    }
    Engine engine = engine(0, builder -> builder.source("xs", () -> list));

    assertThat(engine.execute("xs | where calm | count").diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("a collection changed while the query was reading it");
  }
}
