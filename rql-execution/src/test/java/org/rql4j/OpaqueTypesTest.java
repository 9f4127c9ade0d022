package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.StringReader;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.access.AccessPolicy;
import org.rql4j.result.Code;

class OpaqueTypesTest {
  static class Worker extends Thread {
    public int jobs = 1;
  }

  static class Loader extends ClassLoader {
    public int loaded = 1;
  }

  static class Reply extends CompletableFuture<String> {
    public int tries = 1;
  }

  private static <T> T untouchable(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            OpaqueTypesTest.class.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              throw new AssertionError(method + " was called");
            }));
  }

  static Stream<Arguments> opaqueValues() {
    return Stream.of(
            String.class,
            Object.class.getModule(),
            Object.class.getPackage(),
            Object.class.getMethods()[0],
            Runtime.getRuntime(),
            ProcessHandle.current(),
            new ProcessBuilder(),
            Thread.currentThread(),
            new Worker(),
            new Loader(),
            new Reply(),
            new FutureTask<>(() -> 1),
            new StringReader("a"),
            new Random(1),
            new WeakReference<>("a"),
            new ThreadLocal<>(),
            java.lang.invoke.MethodHandles.lookup(),
            ServiceLoader.load(Runnable.class),
            Engine.builder().build(),
            untouchable(DataSource.class),
            untouchable(java.sql.Connection.class),
            untouchable(java.sql.ResultSet.class),
            untouchable(Future.class))
        .map(value -> arguments(List.of(value)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("opaqueValues")
  void anOpaqueValueHasOnlyATypeAndAReference(List<Object> source) {
    Sample sample = Sample.over(source);
    assertThat(sample.members()).isEmpty();
    assertThat(sample.cell("$")).matches("\\w+@\\d+");
    assertThat(sample.value("xs | recurse | count")).isEqualTo(1L);
    assertThat(sample.run("xs | select class classLoader name connection done").rows().get(0))
        .containsOnlyNulls();
  }

  static class Shop {
    public AtomicLong sold = new AtomicLong(3);
    public Future<String> reply = new CompletableFuture<>();
    public DataSource db = untouchable(DataSource.class);
    public DayOfWeek day = DayOfWeek.MONDAY;
  }

  @Test
  void nothingWaitsConnectsOrCounts() {
    var shop = new Shop();
    assertThat(Sample.of(shop).lines("xs | select sold reply db"))
        .containsExactly("3|CompletableFuture@1|DataSource@2");
    assertThat(Sample.of(shop).codes("xs | select sold.andIncrement"))
        .containsExactly(Code.UNKNOWN_MEMBER);
    assertThat(shop.sold).hasValue(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class",
        "day.declaringClass",
        "day.class",
        "$type.class",
        "$type.bytes",
        "$['class']",
        "[day].class[0]"
      })
  void membersThatTheJdkHandsDownStayHidden(String path) {
    assertThat(Sample.of(new Shop()).run("xs | select " + path).rows().get(0)).containsOnlyNulls();
  }

  private static boolean initialised;

  static class Unused {
    static {
      initialised = true;
    }
  }

  @Test
  void aTypeTestInitialisesNoClass() {
    assertThat(
            Sample.of(new Shop())
                .codes("xs | where $ is Unused or $ is 'org.rql4j.OpaqueTypesTest$Unused'"))
        .containsOnly(Code.NO_MATCH);
    assertThat(initialised).isFalse();
  }

  @Test
  void aHostNarrowsTheOpenPackages() {
    assertThat(Sample.over(new Shop(), b -> b.access(AccessPolicy.packages("org.rql"))).members())
        .isEmpty();
    assertThat(Sample.over(new Shop(), b -> b.access(AccessPolicy.packages("org.rql4j"))).members())
        .contains("sold");
  }
}
