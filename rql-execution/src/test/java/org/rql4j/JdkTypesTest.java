package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.BitSet;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class JdkTypesTest {
  /** A smaller value, its text, and a larger one. */
  static Stream<Arguments> scalars() throws IOException {
    return Stream.of(
        parsed(Instant::parse, "2020-01-01T00:00:00.123456789Z", "2020-01-01T00:00:01Z"),
        parsed(Instant::parse, "2020-01-01T00:00:00Z", "2020-01-01T00:00:00.500Z"),
        parsed(LocalDate::parse, "2020-02-29", "+10000-01-01"),
        parsed(LocalTime::parse, "09:00:01.250", "10:00:01"),
        parsed(LocalDateTime::parse, "2020-01-01T09:00:01", "2020-01-01T10:00:01"),
        parsed(OffsetDateTime::parse, "2020-01-01T12:00:01+05:00", "2020-01-01T10:00:01Z"),
        parsed(
            ZonedDateTime::parse, "2020-01-01T12:00:01+09:00[Asia/Tokyo]", "2020-01-01T10:00:01Z"),
        parsed(Duration::parse, "PT9S", "PT1M"),
        parsed(Period::parse, "P9D", "P10D"),
        parsed(Year::parse, "1999", "2020"),
        parsed(YearMonth::parse, "2020-09", "2020-10"),
        parsed(MonthDay::parse, "--02-29", "--10-01"),
        parsed(ZoneId::of, "Asia/Tokyo", "Europe/Oslo"),
        parsed(TimeZone::getTimeZone, "Asia/Tokyo", "Europe/Oslo"),
        parsed(
            text -> Date.from(Instant.parse(text)),
            "1970-01-01T00:00:00.001Z",
            "2020-01-01T00:00:00Z"),
        parsed(
            text -> java.sql.Timestamp.from(Instant.parse(text)),
            "1970-01-01T00:00:00.000000001Z",
            "1970-01-01T00:00:00.000000002Z"),
        parsed(java.sql.Date::valueOf, "2020-01-01", "2020-01-02"),
        parsed(
            UUID::fromString,
            "00000000-0000-0000-0000-000000000001",
            "f0000000-0000-0000-0000-000000000000"),
        parsed(URI::create, "app:/a", "app:/b"),
        parsed(JdkTypesTest::urlThatMustNotBeLookedUp, "file:/a", "file:/b"),
        parsed(Path::of, "a.txt", "b.txt"),
        parsed(File::new, "a.txt", "b.txt"),
        parsed(Locale::forLanguageTag, "de-CH", "en"),
        parsed(Currency::getInstance, "EUR", "USD"),
        parsed(Pattern::compile, "a+", "b+"),
        parsed(java.nio.charset.Charset::forName, "US-ASCII", "UTF-8"),
        parsed(java.util.logging.Level::parse, "WARNING", "SEVERE"),
        parsed(text -> text.charAt(0), "a", "b"),
        parsed(StringBuilder::new, "a", "b"),
        arguments(List.of(address(10), address(9), address(9)), "127.0.0.9", "127.0.0.10"));
  }

  private static Arguments parsed(Function<String, ?> parser, String small, String large) {
    return arguments(Stream.of(large, small, small).map(parser).toList(), small, large);
  }

  private static InetAddress address(int last) throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) last});
  }

  private static URL urlThatMustNotBeLookedUp(String text) {
    try {
      return new URL(
          null,
          text,
          new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
              throw new AssertionError("opened");
            }

            @Override
            protected InetAddress getHostAddress(URL url) {
              throw new AssertionError("looked up");
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("scalars")
  void aScalarPrintsComparesSortsAndGroupsByValue(List<?> values, String small, String large) {
    Sample sample = Sample.over(values);
    assertThat(sample.items("xs | sort $")).containsExactly(small, small, large);
    assertThat(sample.value("xs | where $ == '" + small + "' | count")).isEqualTo(2L);
    assertThat(sample.value("xs | where '" + small + "' < $ | count")).isEqualTo(1L);
    assertThat(sample.value("xs | where $ starts-with '" + large + "' | count")).isEqualTo(1L);
    assertThat(sample.items("xs | distinct")).containsExactly(large, small);
    assertThat(sample.value("xs | max $")).isEqualTo(large);
  }

  record Rule(Pattern re, UUID id, List<String> tags) {}

  @Test
  void scalarsSitBesideListsInARow() {
    assertThat(
            Sample.of(new Rule(Pattern.compile("a+"), new UUID(0, 1), List.of("x")))
                .lines("xs | select re id tags"))
        .containsExactly("a+|00000000-0000-0000-0000-000000000001|[x]");
  }

  @Test
  void instantsOfDifferentClassesCompare() {
    assertThat(
            Sample.of(
                    List.of(
                        new Date(0), Instant.EPOCH, OffsetDateTime.parse("1970-01-01T02:00+02:00")))
                .cell("[$[0] == $[1], $[1] == $[2], $[0] < '1970-01-02']"))
        .isEqualTo("[true,true,true]");
  }

  @Test
  void wrappersAreTheirContent() {
    var adder = new LongAdder();
    adder.add(8);
    assertThat(
            Sample.of(
                    List.of(
                        Optional.of("a"),
                        Optional.empty(),
                        OptionalInt.of(1),
                        OptionalLong.empty(),
                        OptionalDouble.of(2.5),
                        new AtomicInteger(3),
                        new AtomicLong(4),
                        new AtomicBoolean(true),
                        new AtomicReference<>(Optional.of(5)),
                        adder,
                        new AtomicIntegerArray(new int[] {6}),
                        BitSet.valueOf(new long[] {5})))
                .cell("$"))
        .isEqualTo("[a,null,1,null,2.5,3,4,true,5,8,[6],[0,2]]");
  }

  record Driver(String name) {}

  static class Car {
    private final Driver driver;

    Car(Driver driver) {
      this.driver = driver;
    }

    public Optional<Driver> getDriver() {
      return Optional.ofNullable(driver);
    }
  }

  @Test
  void anEmptyOptionalIsNull() {
    Sample cars = Sample.of(new Car(new Driver("Ada")), new Car(null));
    assertThat(cars.value("xs | where driver is null | count")).isEqualTo(1L);
    assertThat(cars.items("xs | get driver.name")).containsExactly("Ada");
  }

  @Test
  void anExceptionShowsItsMessageAndCauseOnly() {
    Sample failure = Sample.of(new IllegalStateException("outer", new IOException("inner")));
    assertThat(failure.members()).containsExactly("message", "cause");
    assertThat(failure.cell("cause.message")).isEqualTo("inner");
  }

  @Test
  void aJacksonTreeIsMapsListsAndScalars() throws IOException {
    Sample json =
        Sample.over(
            new ObjectMapper()
                .readTree(
                    """
        [{"n": 9007199254740993, "size": "big", "tags": ["a", null], "to": {"city": "Oslo"}, "ok": true},
         {"n": 0.5, "tags": [], "to": null, "token": "hunter2"}]
        """));
    assertThat(json.lines("xs | select n size tags to.city ok"))
        .containsExactly("9007199254740993|big|[a,null]|Oslo|true", "0.5|null|[]|null|null");
    assertThat(json.value("xs | where tags contains 'a' and to is not null | count")).isEqualTo(1L);
    assertThat(json.lines("xs | get to | select key value")).containsExactly("city|Oslo");
    assertThat(json.json("xs")).doesNotContain("hunter2");
  }

  @Test
  void aTimeZoneWrittenAsAnOffsetFromUtcKeepsIt() {
    Engine engine = Engine.builder().build();
    assertThat(engine.coerce("'UTC+2'", TimeZone.class).getID()).isEqualTo("GMT+02:00");
    assertThat(engine.coerce("'UTC'", TimeZone.class).getID()).isEqualTo("UTC");
  }

  @Test
  void nothingDependsOnTheDefaultLocaleOrTimeZone() {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-u-nu-arab"));
    TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
    try {
      assertThat(
              Sample.of(new Date(0))
                  .cell(
                      "[$, lower('I'), upper('i'), 'I' contains 'i', 1234.5, 0.00001, pad(1, 2)]"))
          .isEqualTo("[\"1970-01-01T00:00:00Z\",i,I,true,1234.5,1E-05,\"01\"]");
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }
}
