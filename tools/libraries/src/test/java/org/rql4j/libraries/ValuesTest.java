package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.UnsignedLong;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joda.money.Money;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** Value classes, and what Kotlin makes of its own. */
class ValuesTest {
  static Stream<Function<String, Object>> valueClasses() {
    return Stream.of(
        city -> new Town(city, 1),
        city -> new Models.LombokTown(city, 1),
        city -> Models.autoTown(city, 1),
        city -> ImmutablePlace.builder().city(city).zip(1).build(),
        city -> org.rql4j.libraries.proto.ProtoTown.newBuilder().setCity(city).build(),
        city -> Money.parse("EUR " + city.length()),
        city -> new kotlin.Pair<>(city, 1));
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.MethodSource("valueClasses")
  void equalValuesAreEqualAndMakeOneGroup(Function<String, Object> maker) {
    List<Object> values = Stream.of("Oslo", "Paris", "Oslo", "Oslo").map(maker).toList();
    Engines xs = Engines.over(values);
    assertThat(xs.rows("xs | group-by $ | get count")).containsExactly("3", "1");
    assertThat(xs.table("xs | distinct | count")).isEqualTo("2");
    assertThat(Engines.of(values).row("xs | select ($[0] == $[2]) ($[0] == $[1]) "))
        .isEqualTo("true|false");
  }

  @Test
  void aComparableClassSortsAndOneWithoutAnOrderIsNamed() {
    Engines towns = Engines.of(new Town("Oslo", 3), new Town("Bern", 9), new Town("Riga", 1));
    assertThat(towns.rows("xs | sort $ | get city")).containsExactly("Riga", "Oslo", "Bern");
    assertThat(towns.table("xs | max $")).isEqualTo("{city:Bern,zip:9}");
    assertThat(
            Engines.of(new Models.LombokTown("b", 1), new Models.LombokTown("a", 1))
                .table("xs | sort $"))
        .startsWith("error type-mismatch")
        .contains("LombokTown", "`sort city`");
  }

  @Test
  void anInstantAndADateOfOneMomentAreOneGroup() {
    Instant now = Instant.ofEpochSecond(1_800_000_000);
    assertThat(
            Engines.of(
                    now,
                    Date.from(now),
                    now.atZone(java.time.ZoneId.of("Asia/Tokyo")),
                    now.toString())
                .rows("xs | group-by $ | get count"))
        .containsExactly("3", "1");
  }

  @Test
  void moneyAddsAndSortsWithinItsCurrency() {
    Engines euros = Engines.of(Money.parse("EUR 10.50"), Money.parse("EUR 9.25"));
    assertThat(euros.rows("xs | sort $")).containsExactly("EUR 9.25", "EUR 10.50");
    assertThat(euros.table("xs | sum $")).isEqualTo("EUR 19.75");
    assertThat(euros.table("xs | avg $")).isEqualTo("EUR 9.88");
    assertThat(euros.row("xs | where $ > 'EUR 10' | select ($ * 2) amount currencyUnit.code"))
        .isEqualTo("EUR 21.00|10.5|EUR");
    Engines mixed = Engines.of(Money.parse("EUR 1"), Money.parse("USD 1"));
    assertThat(mixed.table("xs | sum $"))
        .startsWith("error type-mismatch")
        .contains("the currencies differ");
    assertThat(mixed.table("xs | sort $")).startsWith("error type-mismatch").contains("EUR", "USD");
    assertThat(mixed.table("xs | where $ == 'USD 1' | count")).isEqualTo("1");
  }

  @Test
  void kotlinsValueClassesReadAsKotlinShowsThem() {
    Engines xs = Engines.of(new Shelf());
    assertThat(
            xs.row(
                "xs | select sku spare units reserved serial level stock timeout isLabel open history counts sizes.size"))
        .isEqualTo(
            "A-1|null|4000000000|3000000000|18446744073709551615|200|3500000000|PT1M30S|fragile|true|[A-0,A-1]|{\"A-1\":4000000000}|7");
    assertThat(
            xs.table(
                "xs | where units > 2147483647 and timeout > 'PT1M' and sku in history and counts[sku] == units | count"))
        .isEqualTo("1");
    assertThat(xs.table("xs | select report")).contains("not loaded");
    assertThat(xs.table("xs | describe"))
        .startsWith("Shelf {sku string, spare string, units BigInteger,")
        .doesNotContain("-");
    assertThat(Engines.of(UnsignedLong.MAX_VALUE).table("xs | sum $"))
        .isEqualTo("18446744073709551615");
  }

  @Test
  void kotlinsValueClassesAreSetAndCheckedAsInKotlin() {
    var shelf = new Shelf();
    Engines xs = Engines.of(shelf);
    String members = "xs | select sku spare units reserved stock timeout isLabel";
    String before = xs.row(members);
    assertThat(
            xs.change(
                "xs | set sku = 'B-2', spare = 'C', units = units + 1, reserved = null, stock = 4294967295, timeout = 'PT2H', isLabel = 'top'"))
        .startsWith("7 results");
    assertThat(xs.row(members)).isEqualTo("B-2|C|4000000001|null|4294967295|PT2H|top");
    assertThat(shelf.isLabel()).isEqualTo("top");
    assertThat(xs.engine().history().undo().ok()).isTrue();
    assertThat(xs.change("xs | set sku = ''"))
        .startsWith("error coercion-failed")
        .contains("a code is not empty");
    assertThat(xs.change("xs | set units = -1")).startsWith("error coercion-failed");
    assertThat(xs.change("xs | set units = 4294967296")).startsWith("error coercion-failed");
    assertThat(xs.row(members)).isEqualTo(before);
  }

  @Test
  void guavasValuesGroupAsInJava() {
    var range = com.google.common.collect.Range.closed(1, 2);
    Engines xs =
        Engines.of(
            range,
            com.google.common.collect.Range.closed(1, 2),
            com.google.common.collect.TreeRangeSet.create(),
            com.google.common.net.HostAndPort.fromString("a:1"),
            com.google.common.base.Suppliers.memoize(() -> 1));
    assertThat(xs.rows("xs | group-by $ | get count")).containsExactly("2", "1", "1", "1");
    assertThat(xs.rows("xs")).hasSize(5);
  }
}
