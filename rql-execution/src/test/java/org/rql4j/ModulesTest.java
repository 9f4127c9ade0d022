package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.AdapterHost.editing;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.change.History;
import org.rql4j.module.HostFunction;
import org.rql4j.module.HostStage;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.ModuleReport;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;
import org.rql4j.result.Manifest;
import org.rql4j.result.TypeDescriptor;

class ModulesTest {
  private record Module(String name, int order, Consumer<ModuleContext> body) implements RqlModule {
    @Override
    public void configure(ModuleContext context) {
      body.accept(context);
    }
  }

  public static final class Found implements RqlModule {
    @Override
    public void configure(ModuleContext context) {
      context.addSource("found", () -> 1);
    }
  }

  public static final class Unbuildable implements RqlModule {
    public Unbuildable() {
      throw new IllegalStateException("no licence");
    }

    @Override
    public void configure(ModuleContext context) {
      context.addSource("never", () -> 1);
    }
  }

  private static Engine engineWith(RqlModule... modules) {
    Engine.Builder builder = AdapterHost.builder(List.of(1, 2, 3, 4));
    List.of(modules).forEach(builder::module);
    return builder.build();
  }

  private static ModuleReport report(Engine engine, String name) {
    return engine.modules().stream()
        .filter(report -> report.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Module guided(String name, int order) {
    return new Module(
        name, order, c -> c.addGuide(name, "About " + name).addSource("who", () -> name));
  }

  @Test
  void modulesGoByOrderThenNameAndTheLastRegistrationWins() {
    Engine engine =
        engineWith(guided("z", 200), guided("b", 100), guided("a", 100), guided("y", -5));
    assertThat(engine.guides().keySet()).containsExactly("y", "a", "b", "z");
    assertThat(engine.execute("who").items()).containsExactly("z");
    assertThat(report(engine, "a").sources()).containsExactly("who");
    assertThat(report(engine, "z").sources()).containsExactly("who");
    assertThat(engine.guide()).contains("About y");
  }

  @Test
  void noModuleReplacesASourceOfTheHost() {
    assertThat(engineWith(c -> c.addSource("xs", List::of)).execute("xs | count").value())
        .isEqualTo(4L);
  }

  static Stream<Consumer<ModuleContext>> failures() {
    return Stream.of(
        c -> {
          throw new IllegalStateException("broken");
        },
        c -> {
          throw new NoClassDefFoundError("broken");
        },
        c -> {
          throw new StackOverflowError("broken");
        },
        c -> ModulesTest.<RuntimeException>throwUnchecked(new IOException("broken")),
        c -> c.addStage("broken", (operands, options) -> null),
        c -> c.addSource("broken..", () -> 1));
  }

  /** As a module written in Kotlin may. */
  @SuppressWarnings("unchecked")
  private static <T extends Exception> void throwUnchecked(Exception e) throws T {
    throw (T) e;
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aModuleThatFailsAddsNothingAndTheOthersLoad(Consumer<ModuleContext> failure) {
    Engine engine =
        engineWith(
            new Module("bad", 1, c -> failure.accept(c.addSource("half", () -> 1))),
            guided("good", 2));
    assertThat(engine.sourceNames()).containsExactlyInAnyOrder("xs", "who");
    assertThat(report(engine, "bad").failure()).contains("broken");
    assertThat(report(engine, "good").failure()).isNull();
  }

  @Test
  void discoverySurvivesBrokenProvidersAndCanBeTurnedOff(@TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.write(
        services.resolve(RqlModule.class.getName()),
        List.of("no.such.Module", Unbuildable.class.getName(), Found.class.getName()));
    ClassLoader original = Thread.currentThread().getContextClassLoader();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, original)) {
      Thread.currentThread().setContextClassLoader(loader);
      Engine engine = Engine.builder().build();
      assertThat(engine.sourceNames()).containsExactly("found");
      assertThat(engine.modules().toString()).contains("no.such.Module", "no licence");
      assertThat(Engine.builder().module(new Found()).build().modules())
          .filteredOn(report -> report.sources().contains("found"))
          .hasSize(1);
      assertThat(Engine.builder().discoverModules(false).build().sourceNames()).isEmpty();
    } finally {
      Thread.currentThread().setContextClassLoader(original);
    }
  }

  static final class Gauge {
    public int level = 3;

    @RqlCallable
    public void drain() {
      level = 0;
    }
  }

  private static final Module FULL =
      new Module(
          "full",
          1,
          c ->
              c.addSource(
                      Source.of("plant.gauges", List::of)
                          .listOf(Gauge.class)
                          .describe("all gauges"))
                  .addAdapter(editing(Gauge.class, m -> m.readOnly("level")))
                  .addFunction(
                      HostFunction.of("scaled", a -> a.<Integer>get("n") * a.<Integer>get("by"))
                          .parameter("n", int.class)
                          .optional("by", int.class, 10)
                          .alsoAsMethod())
                  .addStage("stats.every", ModulesTest::every)
                  .addGuide("Plant", "Mind the gauges."));

  private static HostStage.Step every(
      List<HostStage.Operand> operands, Map<String, HostStage.Operand> options) {
    if (operands.isEmpty() || !(operands.get(0).valueFor(null) instanceof Number step)) {
      throw new IllegalArgumentException("stats.every needs a number");
    }
    var seen = new AtomicInteger();
    return (item, downstream) ->
        seen.getAndIncrement() % step.intValue() != 0 || downstream.push(item);
  }

  @Test
  void functionsWorkInExpressionsAsMethodsAndAsSources() {
    var host = new AdapterHost(engineWith(FULL));
    assertThat(host.rows("xs | first 1 | select a = scaled($), b = $.scaled(2)")).isEqualTo("10|2");
    assertThat(host.rows("scaled(4)")).isEqualTo("40");
    assertThat(host.read("scaled(\"x\")")).startsWith("error").contains("scaled");
  }

  @Test
  void aStageIsLazyAndMayRefuseItsOperands() {
    var host = new AdapterHost(engineWith(FULL));
    assertThat(host.rows("range(0, 1000000000) | stats.every 3 | first 3")).isEqualTo("0; 3; 6");
    assertThat(host.read("xs | stats.every"))
        .startsWith("error")
        .contains("stats.every needs a number");
  }

  @Test
  void theReportListsWhatAModuleRegistered() {
    assertThat(report(engineWith(FULL), "full"))
        .isEqualTo(
            new ModuleReport(
                "full",
                List.of("plant.gauges"),
                List.of("scaled"),
                List.of("stats.every"),
                List.of("Plant"),
                List.of(AdapterHost.Editing.class.getName()),
                null));
  }

  @Test
  void theManifestListsWhatTheEngineCanDo() {
    Manifest manifest = engineWith(FULL).manifest();
    assertThat(manifest.sources())
        .contains(new Manifest.SourceDescriptor("plant.gauges", "List<Gauge>", "all gauges"));
    assertThat(manifest.stages()).contains("where", "set", "call", "stats.every");
    assertThat(manifest.functions()).contains("scaled", "abs");
    assertThat(manifest.methods()).contains("scaled", "any");
    assertThat(manifest.mutations())
        .isEqualTo(new Manifest.MutationSupport(true, 20, List.of("drain")));
    assertThat(manifest.limits()).containsEntry("maxRows", 50L);
    assertThat(manifest.types()).extracting(TypeDescriptor::name).contains("Gauge");
  }

  @Test
  void theManifestOfAReadOnlyEngineOffersNoChange() {
    Manifest manifest = Engine.builder().discoverModules(false).module(FULL).build().manifest();
    assertThat(manifest.stages()).doesNotContain("set", "call");
    assertThat(manifest.mutations().enabled()).isFalse();
    assertThat(manifest.mutations().callable()).isEmpty();
  }

  @Test
  void aModuleReachesTheHistoryOfItsEngine() {
    var gauge = new Gauge();
    var host =
        AdapterHost.with(
            List.of(gauge),
            c -> {
              Supplier<History> history = c.history();
              c.addAdapter(editing(Gauge.class, m -> m.method("undo", g -> history.get().undo())));
            });
    host.apply("xs | set level = 9");
    host.apply("xs | call undo()");
    assertThat(gauge.level).isEqualTo(3);
  }
}
