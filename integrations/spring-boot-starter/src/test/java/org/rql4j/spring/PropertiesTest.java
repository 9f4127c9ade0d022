package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.worker.Worker;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.jvm.Jvm;
import org.rql4j.mcp.McpHttpServer;
import org.rql4j.module.RqlModule;
import org.rql4j.options.QueryOptions;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.cache.concurrent.ConcurrentMapCache;

/** Contexts with the starter alone, which start in milliseconds. */
class PropertiesTest {
  private final ApplicationContextRunner off =
      new ApplicationContextRunner()
          .withConfiguration(AutoConfigurations.of(RqlAutoConfiguration.class));
  private final ApplicationContextRunner on =
      off.withPropertyValues(
          "rql.enabled=true", "rql.timeout=60s", "rql.packages=org.rql4j.spring,com.example");

  public interface Meter {
    long tick();
  }

  public static final class Turnstile implements Meter {
    public long passed = 41;

    @RqlCallable
    @Override
    public long tick() {
      return ++passed;
    }

    public long getTwice() {
      return 2 * passed;
    }
  }

  static final class TurnstileFactory implements FactoryBean<Turnstile> {
    final AtomicInteger made = new AtomicInteger();
    boolean shared = true;

    @Override
    public Turnstile getObject() {
      made.incrementAndGet();
      return new Turnstile();
    }

    @Override
    public Class<?> getObjectType() {
      return Turnstile.class;
    }

    @Override
    public boolean isSingleton() {
      return shared;
    }
  }

  private static String text(Engine engine, String query) {
    QueryOptions options = QueryOptions.defaults().withMutation(query.contains("| call "));
    return AgentFormat.render(engine.execute(query, options), OutputFormat.TABLE);
  }

  @Test
  void isOffUntilEnabled() {
    off.withPropertyValues("rql.mutations=true", "rql.mcp.enabled=true")
        .run(
            app ->
                assertThat(app).doesNotHaveBean(Engine.class).doesNotHaveBean(McpHttpServer.class));
  }

  @Test
  void thenOnlyReadsAndServesNothing() {
    on.withBean(Turnstile.class)
        .run(
            app -> {
              assertThat(app).doesNotHaveBean(McpHttpServer.class);
              Engine engine = app.getBean(Engine.class);
              assertThat(engine.sourceNames())
                  .contains("beans", "properties", "console", "threads", "heap");
              assertThat(text(engine, "beans | call tick()")).contains("permission-denied");
            });
  }

  @Test
  void readsBehindAnInterfaceProxyAndCallsThroughIt() {
    var advised = new AtomicInteger();
    var factory = new ProxyFactory(new Turnstile());
    org.springframework.aop.MethodBeforeAdvice count =
        (m, args, target) -> advised.incrementAndGet();
    factory.addAdvice(count);
    on.withBean("gate", Meter.class, () -> (Meter) factory.getProxy())
        .withPropertyValues("rql.mutations=true", "rql.computed-getters=true")
        .run(
            app -> {
              Engine engine = app.getBean(Engine.class);
              assertThat(text(engine, "spring.bean(\"gate\") | select $type passed twice"))
                  .contains("Turnstile|41|82");
              assertThat(advised).hasValue(0);
              assertThat(text(engine, "beans | where $ is Meter | call tick()")).contains("42");
              assertThat(advised).hasValue(1);
            });
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  void listsAFactorysSharedProductOnceItExistsAndMakesNone(boolean shared, long listed) {
    var factory = new TurnstileFactory();
    factory.shared = shared;
    on.withBean("gate", TurnstileFactory.class, () -> factory)
        .run(
            app -> {
              Engine engine = app.getBean(Engine.class);
              String gates = "beans | where spring.beanName($) == \"gate\" | count";
              assertThat(engine.execute(gates).value()).isEqualTo(0L);
              assertThat(factory.made).hasValue(0);

              app.getBean("gate", Turnstile.class).passed = 7;
              assertThat(engine.execute(gates).value()).isEqualTo(listed);
              assertThat(engine.execute("beans | where $ is Meter and passed == 7 | count").value())
                  .isEqualTo(listed);
              assertThat(factory.made).hasValue(1);
            });
  }

  @Test
  void allowingEvictDoesNotMakeItMissAnIntegerKey() {
    var cache = new ConcurrentMapCache("vets");
    cache.put(1, "stale");
    on.withBean("vets", ConcurrentMapCache.class, () -> cache)
        .withPropertyValues(
            "rql.mutations=true",
            "rql.beans=vets",
            "rql.allowed-methods=" + ConcurrentMapCache.class.getName() + "#evict")
        .run(app -> text(app.getBean(Engine.class), "spring.bean('vets') | call evict(1)"));
    assertThat(cache.get(1)).isNull();
  }

  @Test
  void anMBeansModuleOfTheApplicationKeepsItsPermissions() {
    on.withBean(
            RqlModule.class,
            () -> Jvm.mbeans().allowOperation("java.lang:type=Threading", "resetPeakThreadCount"))
        .withPropertyValues("rql.mutations=true", "rql.timeout=60s")
        .run(
            app ->
                assertThat(
                        text(
                            app.getBean(Engine.class),
                            "mbeans | where keys.type == 'Threading' | call resetPeakThreadCount()"))
                    .startsWith("1 result"));
  }

  @Test
  void aCustomizerHasTheLastWord() {
    on.withBean(EngineCustomizer.class, () -> engine -> engine.source("beans", () -> "replaced"))
        .run(app -> assertThat(text(app.getBean(Engine.class), "beans")).contains("replaced"));
  }

  @Test
  void theApplicationsOwnSourcesKeepTheirNames() {
    RqlModule own =
        context ->
            Stream.of("console", "threads", "sessions")
                .forEach(name -> context.addSource(name, () -> "own"));
    on.withBean(RqlModule.class, () -> own)
        .run(
            app ->
                assertThat(text(app.getBean(Engine.class), "console; threads; sessions").lines())
                    .filteredOn("own"::equals)
                    .hasSize(3));
  }

  @Test
  void theJvmsSourcesCanBeLeftOut() {
    on.withPropertyValues("rql.jvm=")
        .run(
            app ->
                assertThat(app.getBean(Engine.class).sourceNames())
                    .doesNotContain("console", "heap"));
  }

  @ParameterizedTest
  @CsvSource({
    "rql.mcp.token=a-token-for-the-tests, , true",
    "rql.mcp.users.ada.token=a-token-for-the-tests, , true",
    "rql.mcp.token=a-token-for-the-tests, rql.mcp.enabled=false, false",
    "rql.mcp.token=a-token-for-the-tests, rql.enabled=false, false",
    "rql.mcp.token=, , false"
  })
  void aTokenStartsTheServer(String token, String more, boolean serves) {
    on.withPropertyValues("rql.mcp.port=0", token, more == null ? token : more)
        .run(app -> assertThat(app.getBeansOfType(McpHttpServer.class)).hasSize(serves ? 1 : 0));
  }

  @Test
  void needsNothingButSpringBoot() throws Exception {
    var jars = new ArrayList<URL>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (entry.matches(
          ".*[/\\\\](target.(test-)?classes|(rql-[a-z-]+|spring-(boot|boot-autoconfigure|context|aop|beans|core|jcl|expression)|commons-logging|slf4j-api|jackson-core|antlr4-runtime|asm|re2j)-[\\d.]+jar)")) {
        jars.add(Path.of(entry).toUri().toURL());
      }
    }
    try (var bare =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      var worker =
          (Supplier<?>) bare.loadClass(Worker.class.getName()).getConstructor().newInstance();
      assertThat((String) worker.get())
          .contains("rql.enabled", "executors", "AnnotationConfigApplicationContext")
          .doesNotContain("-threw", "internal-error", "meters", "sessions");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "rql.mcp.enabled=true, needs rql.mcp.token",
    "rql.packages=, set rql.packages",
    "rql.secret-name=pin, rql.secret-name",
    "rql.jvm=stack, JvmPart.stack",
    "rql.beans=rqlTool, rql.beans: there is no bean 'rqlTool'; did you mean rqlTools",
    "rql.mcp.token=short, rql.mcp.token: the token must be 16",
    "rql.mcp.token=${A_VARIABLE_THAT_IS_NOT_SET}, rql.mcp.token has no value",
    "rql.mcp.users.ada.read-only=true, rql.mcp.users.ada.token has no value",
    "rql.mcp.users.ada.read-onyl=true, read-onyl",
    "rql.mbeans.writes=Verbose, is not of the form",
    "rql.allowed-methods=com.example.library.Tariff, is not of the form",
    "rql.allowed-methods=com.example.Absent#run, class that does not exist",
    "rql.allowed-methods=com.example.library.Tariff#wave, no public instance method",
  })
  void aMistakeStopsTheStart(String property, String reason) {
    on.withPropertyValues("rql.mcp.port=0", property)
        .run(app -> assertThat(app).getFailure().rootCause().hasMessageContaining(reason));
  }
}
