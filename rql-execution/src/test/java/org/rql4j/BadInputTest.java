package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.io.IOException;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.result.Code;

class BadInputTest {
  record Item(String name) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      xs | where;                  error syntax-error;     expression
      xz;                          error unknown-source;   xs
      xs | selct name;             error unknown-stage;    select
      xs | select lowr(name);      error unknown-function; lower
      xs | select lower();         error arity;            lower
      xs | select nme;             warning unknown-member; name
      xs | where name;             error type-mismatch;    name
      xs | where name matches '('; error invalid-regex;    Unclosed group
      ref('Item#1');               error stale-ref;        Item#1
      xs | count | first;          error invalid-plan;     count
      """)
  void aBrokenQueryIsToldItsCause(String query, String start, String cause) {
    assertThat(Sample.of(new Item("a")).table(query)).startsWith(start).contains(cause);
  }

  static Stream<Throwable> failures() {
    return Stream.of(
        new IllegalStateException("boom"),
        new IOException("boom"),
        new AssertionError("boom"),
        new NoClassDefFoundError("boom"),
        new StackOverflowError("boom"),
        new Error("boom"));
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T, E extends Throwable> T raise(Throwable failure) throws E {
    throw (E) failure;
  }

  static class Faulty {
    private final Throwable failure;
    public int size = 1;

    Faulty(Throwable failure) {
      this.failure = failure;
    }

    public int getValue() throws Throwable {
      throw failure;
    }
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aGetterThatThrowsSpoilsOnlyItsCell(Throwable failure) {
    assertThat(Sample.of(new Faulty(failure)).table("xs | select size value"))
        .startsWith("warning getter-threw")
        .contains(failure.getClass().getSimpleName(), "1|error(getter-threw)");
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aSourceThatThrowsIsNamed(Throwable failure) {
    var sample = new Sample(Engine.builder().source("orders", () -> raise(failure)).build());
    assertThat(sample.table("orders"))
        .startsWith("error getter-threw")
        .contains("orders", failure.getClass().getSimpleName());
    assertThat(sample.engine().schema()).contains("orders: ?");
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aCollectionThatThrowsIsNoFaultOfTheEngine(Throwable failure) {
    List<Object> list =
        new AbstractList<>() {
          @Override
          public Object get(int index) {
            return raise(failure);
          }

          @Override
          public int size() {
            return 1;
          }
        };
    List<Object> sizeless =
        new AbstractList<>() {
          @Override
          public Object get(int index) {
            return 1;
          }

          @Override
          public int size() {
            return raise(failure);
          }
        };
    Map<String, Object> map =
        new AbstractMap<>() {
          @Override
          public Set<Entry<String, Object>> entrySet() {
            return raise(failure);
          }
        };
    for (Object broken : List.of(list, sizeless, map)) {
      for (String stages :
          List.of(
              "first",
              "get $",
              "select $[0]",
              "select $[-1]",
              "select $.sum($) len($)",
              "select a",
              "recurse",
              "distinct")) {
        assertThat(Sample.over(List.of(broken)).table("xs | " + stages))
            .as(stages)
            .contains("getter-threw")
            .doesNotContain("internal-error");
      }
    }
  }

  @Test
  void anInterruptEndsTheQueryAndStaysRaised() {
    Sample sample = Sample.of(1);
    Thread.currentThread().interrupt();
    String table = sample.table("range(0, 1e9) | count");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(table).contains("error timeout", "interrupted");
  }

  @Test
  void dataCannotBreakTheTable() {
    record Named(int id, String name) {}
    String name = "a\n|b\u2028\u202e\u001b";
    Sample sample = Sample.of(new Named(1, name));
    assertThat(sample.table("xs | select $ name {`x\n|`: name}").split("\\R"))
        .hasSize(3)
        .allSatisfy(line -> assertThat(line).doesNotContain("\u202e", "\u001b"));
    assertThat(sample.table("xs | select ref(name)").split("\\R")).hasSize(1);
  }

  @Test
  void anUnknownNameIsReportedAlthoughNoItemWasAsked() {
    String query = "xs | where false and colour";
    assertThat(Sample.of(new Object()).codes(query)).containsExactly(Code.UNKNOWN_MEMBER);
  }

  @Test
  void aNullInTheSetUpIsRefusedAtOnce() {
    assertThatNullPointerException()
        .isThrownBy(() -> Engine.builder().source("xs", null))
        .withMessage("value");
    assertThatNullPointerException()
        .isThrownBy(() -> Engine.builder().budgetCaps(null))
        .withMessage("ceilings");
  }
}
