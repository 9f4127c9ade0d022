package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.options.Budget;

/** A hash table has to find exactly the pairs that {@code ==} holds for. */
class HashedEqualityTest {
  public record Box(int id, Object key) {}

  public record Pair(Object first, Object second) {}

  enum Tone {
    RED,
    GREEN
  }

  /** Equal ignoring case, as Java sees it. */
  public static class Word {
    public final String text;

    Word(String text) {
      this.text = text;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Word that && text.equalsIgnoreCase(that.text);
    }

    @Override
    public int hashCode() {
      return text.length();
    }
  }

  /** It breaks the contract of {@code hashCode}, as many classes do. */
  @SuppressWarnings({"EqualsHashCode", "overrides"})
  public static class Sloppy {
    public final int n;

    Sloppy(int n) {
      this.n = n;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Sloppy that && n == that.n;
    }
  }

  /** Its adapter orders it ignoring case, and leaves it keyed by its text. */
  public record Sku(String text) {}

  /** Its adapter makes it equal to a number, and gives no key. */
  public record Cents(int n) {}

  private static final Object PLAIN = new Object();
  private static final Instant NOON = Instant.parse("2024-05-17T12:00:00Z");
  private static final List<Object> KEYS =
      Arrays.asList(
          null,
          PLAIN,
          PLAIN,
          new Object(),
          true,
          false,
          "true",
          0,
          -0.0,
          0f,
          1,
          1L,
          (byte) 1,
          1.0,
          1f,
          new BigDecimal("1.00"),
          BigInteger.ONE,
          "1",
          9.95,
          9.95f,
          new BigDecimal("9.95"),
          16_777_217,
          16_777_216f,
          9_007_199_254_740_993L,
          9_007_199_254_740_992L,
          9.007199254740992e15,
          new BigDecimal("9007199254740993"),
          1e30,
          BigInteger.TEN.pow(30),
          Double.NaN,
          Float.POSITIVE_INFINITY,
          Double.POSITIVE_INFINITY,
          "Aa",
          "BB",
          2112,
          Tone.RED,
          Tone.GREEN,
          "RED",
          "green",
          DayOfWeek.MONDAY,
          NOON,
          Date.from(NOON),
          NOON.atZone(ZoneId.of("Asia/Tokyo")),
          NOON.atOffset(ZoneOffset.ofHours(-3)),
          NOON.toString(),
          "2024-05-17 14:00+02:00",
          Duration.ofHours(24),
          "1d",
          Period.ofYears(1),
          Period.ofMonths(12),
          OffsetTime.parse("12:00Z"),
          OffsetTime.parse("14:00+02:00"),
          Year.of(2112),
          new UUID(1, 2),
          new UUID(1, 2),
          new UUID(1, 2).toString(),
          URI.create("a:b"),
          "a:b",
          Level.INFO,
          "info",
          new Word("tea"),
          new Word("TEA"),
          new Word("pot"),
          new Sloppy(1),
          new Sloppy(1),
          new Sku("a"),
          new Sku("A"),
          "a",
          new Cents(1),
          new Cents(1),
          List.of(1, "RED"),
          List.of(1.0, Tone.RED),
          List.of(1f, "RED"),
          new int[] {1},
          Set.of(1L),
          List.of(),
          Arrays.asList(1, null),
          Arrays.asList(1L, null),
          new Pair(1, NOON),
          new Pair(1.0, Date.from(NOON)),
          new Pair(1, NOON.toString()),
          new Pair(new Word("a"), Map.of("k", 1)),
          new Pair(new Word("A"), Map.of("k", 1L)),
          Map.of("k", 1));

  private static Sample over(List<Box> left, List<Box> right) {
    return Sample.over(
        left,
        builder ->
            builder
                .source("ys", () -> right)
                .budgets(
                    Sample.PATIENT.with(Budget.MAX_ROWS, 10_000).with(Budget.MAX_LIST_ITEMS, 200))
                .adapter(
                    new ScalarAdapter<Sku>(Sku.class) {
                      @Override
                      public String text(Sku sku) {
                        return sku.text();
                      }

                      @Override
                      public Sku parse(String text) {
                        return new Sku(text);
                      }

                      @Override
                      protected int order(Sku one, Sku other) {
                        return one.text().compareToIgnoreCase(other.text());
                      }
                    })
                .adapter(
                    new TypeAdapter<Cents>(Cents.class) {
                      @Override
                      public Boolean equal(Cents cents, Object other, Kernel kernel) {
                        return other instanceof Number n
                            ? (Boolean) (n.doubleValue() == cents.n())
                            : null;
                      }
                    }));
  }

  private static List<Box> boxes(Random random, double share) {
    var keys = new ArrayList<>(KEYS);
    keys.removeIf(key -> random.nextDouble() > share);
    Collections.shuffle(keys, random);
    return IntStream.range(0, keys.size()).mapToObj(i -> new Box(i, keys.get(i))).toList();
  }

  /**
   * An {@code or} keeps a test away from the hash table, and so does a function around a subquery.
   */
  @Test
  @Tag("subquery.hash")
  void joinsSubqueriesAndInAgreeWithAScan() {
    var random = new Random(1);
    for (int round = 0; round < 60; round++) {
      Sample sample =
          over(boxes(random, round % 2 == 0 ? 1 : 0.3), boxes(random, round % 4 == 0 ? 1 : 0.15));
      for (String query :
          List.of(
              "xs | join y = ys on y.key == key%s | select id y.id",
              "xs | join y = ys on key == y.key%s and y.id %% 2 == id %% 2%<s | select id y.id",
              "xs | select id found=(ys | where key == $outer.key%s | get id)")) {
        String scanned =
            query.replaceAll("(?<=on |and |where )([^|]*?)%<?s", "($1 or false)").formatted();
        assertThat(sample.lines(query.formatted(""))).as(query).isEqualTo(sample.lines(scanned));
      }
      assertThat(sample.lines("xs | select id (key in (ys | select key)) as found"))
          .isEqualTo(sample.lines("xs | select id (key in coalesce((ys | select key))) as found"));
    }
  }

  @Test
  void valueClassesTimesAndRecordsAreFoundWithoutComparingEveryPair() {
    int size = 3_000;
    var comparisons = new AtomicInteger();
    record Counted(int n, AtomicInteger comparisons) {
      @Override
      public boolean equals(Object other) {
        comparisons.incrementAndGet();
        return other instanceof Counted that && n == that.n;
      }

      @Override
      public int hashCode() {
        return n;
      }
    }
    List<IntFunction<Object>> kinds =
        List.of(
            n -> new Counted(n, comparisons),
            n -> new Pair(new Counted(n, comparisons), NOON.plusSeconds(n)),
            n -> List.of(new Counted(n, comparisons), (float) n));
    for (IntFunction<Object> kind : kinds) {
      Supplier<List<Box>> boxes =
          () -> IntStream.range(0, size).mapToObj(n -> new Box(n, kind.apply(n))).toList();
      comparisons.set(0);
      assertThat(over(boxes.get(), boxes.get()).value("xs | join y = ys on y.key == key | count"))
          .isEqualTo((long) size);
      assertThat(comparisons.get()).isBetween(size, 2 * size);
    }
  }
}
