package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.options.Budget;

/** Seeded properties of logic and order. */
class LawsTest {
  private final Random random = new Random(5);

  /** False, unknown and true are 0, 1 and 2, so that "and" is the minimum and "or" the maximum. */
  private record Formula(String text, int truth) {}

  private Formula formula(int depth) {
    if (depth == 0) {
      List<Formula> atoms =
          List.of(
              new Formula("false", 0),
              new Formula("$ > 1", 0),
              new Formula("null", 0),
              new Formula("$ == 'a'", 1),
              new Formula("1 / 0 > $", 1),
              new Formula("[][0]", 1),
              new Formula("true", 2),
              new Formula("$ == 1", 2));
      return atoms.get(random.nextInt(atoms.size()));
    }
    Formula a = formula(depth - 1);
    Formula b = formula(random.nextInt(depth));
    return switch (random.nextInt(3)) {
      case 0 -> new Formula("not (" + a.text + ")", 2 - a.truth);
      case 1 -> new Formula("(" + a.text + ") and (" + b.text + ")", Math.min(a.truth, b.truth));
      default -> new Formula("(" + a.text + ") or (" + b.text + ")", Math.max(a.truth, b.truth));
    };
  }

  @Test
  void conditionsFollowKleenesLogic() {
    Sample one = Sample.of(1);
    for (int i = 0; i < 500; i++) {
      Formula formula = formula(1 + i % 4);
      assertThat(one.value("xs | where " + formula.text + " | count"))
          .as(formula.text)
          .isEqualTo(formula.truth == 2 ? 1L : 0L);
      assertThat(one.cell(formula.text))
          .as(formula.text)
          .isEqualTo(List.of("false", "null", "true").get(formula.truth));
    }
  }

  record Item(long position, Integer rank, String name, Object any) {}

  private List<Item> items() {
    List<Object> anything =
        Arrays.asList(
            null,
            1,
            1.0,
            -0.0,
            0,
            2.5f,
            Double.NaN,
            Long.MAX_VALUE,
            Long.MAX_VALUE - 1,
            0x1p63,
            0.1,
            0.1f,
            new BigDecimal("0.1"),
            "a",
            "Z",
            "",
            true,
            false,
            DayOfWeek.MONDAY,
            Instant.EPOCH,
            new Date(5),
            LocalDate.EPOCH,
            Duration.ZERO);
    return LongStream.range(0, random.nextInt(200))
        .mapToObj(
            position ->
                new Item(
                    position,
                    random.nextInt(5) == 0 ? null : random.nextInt(4),
                    "" + "aAbZ".charAt(random.nextInt(4)),
                    anything.get(random.nextInt(anything.size()))))
        .toList();
  }

  private static Sample unabridged(List<Item> items) {
    return Sample.over(items, b -> b.budgets(Sample.PATIENT.with(Budget.MAX_ROWS, 1000)));
  }

  @Test
  void sortIsStableInBothDirectionsWithNullsLast() {
    Comparator<Item> order =
        Comparator.comparing(Item::rank, Comparator.nullsLast(Comparator.<Integer>reverseOrder()))
            .thenComparing(Item::name);
    for (int i = 0; i < 50; i++) {
      List<Item> items = items();
      assertThat(unabridged(items).items("xs | sort rank desc, name | get position"))
          .isEqualTo(items.stream().sorted(order).map(Item::position).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rank",
        "rank desc",
        "name",
        "name desc",
        "name desc rank",
        "any",
        "any desc",
        "rank any desc"
      })
  void aPageOfASortIsASliceOfTheFullSort(String keys) {
    for (int i = 0; i < 40; i++) {
      Sample sample = unabridged(items());
      List<Object> all = sample.items("xs | sort " + keys + " | get position");
      int skip = i % 2 * random.nextInt(20);
      int first = random.nextInt(30);
      assertThat(
              sample.items(
                  "xs | sort "
                      + keys
                      + (skip == 0 ? "" : " | skip " + skip)
                      + " | first "
                      + first
                      + " | get position"))
          .isEqualTo(all.stream().skip(skip).limit(first).toList());
    }
  }
}
