package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.mcp.McpHttpServer;
import org.rql4j.module.ModuleReport;
import org.rql4j.options.QueryOptions;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** Contexts with the starter alone, which start in milliseconds. */
class PropertiesTest {
  private final ApplicationContextRunner off =
      new ApplicationContextRunner()
          .withConfiguration(AutoConfigurations.of(RqlAutoConfiguration.class));
  private final ApplicationContextRunner on =
      off.withPropertyValues("rql.enabled=true", "rql.packages=org.rql4j.spring,com.example");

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
  void thenOnlyReadsBeansAndServesNothing() {
    on.withBean(Turnstile.class)
        .run(
            app -> {
              assertThat(app).doesNotHaveBean(McpHttpServer.class);
              Engine engine = app.getBean(Engine.class);
              assertThat(engine.sourceNames()).contains("beans", "properties");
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
  void aCustomizerHasTheLastWord() {
    on.withBean(EngineCustomizer.class, () -> engine -> engine.source("beans", () -> "replaced"))
        .run(app -> assertThat(text(app.getBean(Engine.class), "beans")).contains("replaced"));
  }

  @Test
  void leavesOutWhatTheClassPathLacks() {
    var bare =
        on.withClassLoader(
            new FilteredClassLoader("org.hibernate", "org.springframework.ai", "org.rql4j.mcp"));
    bare.run(
        app -> {
          assertThat(app).doesNotHaveBean(RqlToolCallbacks.class);
          assertThat(app.getBean(Engine.class).modules())
              .extracting(ModuleReport::name)
              .containsExactly("jdk", "spring", "jvm.auditLog", "spring.starter");
        });
    bare.withPropertyValues("rql.mcp.enabled=true")
        .run(app -> assertThat(app).getFailure().hasMessageContaining("org.rql4j:rql-mcp"));
  }

  @ParameterizedTest
  @CsvSource({
    "rql.mcp.enabled=true, needs rql.mcp.token",
    "rql.packages=, set rql.packages",
    "rql.secret-name=pin, rql.secret-name",
    "rql.jvm=heap, JvmPart.heap",
    "rql.allowed-methods=com.example.library.Tariff, is not of the form",
    "rql.allowed-methods=com.example.Absent#run, class that does not exist",
    "rql.allowed-methods=com.example.library.Tariff#wave, no public instance method",
  })
  void aMistakeStopsTheStart(String property, String reason) {
    on.withPropertyValues(property)
        .run(app -> assertThat(app).getFailure().rootCause().hasMessageContaining(reason));
  }
}
