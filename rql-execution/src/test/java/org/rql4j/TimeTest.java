package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.change.Review;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

class TimeTest {
  private static final Instant NOW = Instant.parse("2026-03-29T00:30:00Z");

  public static class Event {
    public Instant at = NOW;
    public Date old = Date.from(NOW);
    public Timestamp stamp = Timestamp.from(NOW);
    public GregorianCalendar calendar =
        GregorianCalendar.from(NOW.atZone(ZoneId.of("Europe/Oslo")));
    public GregorianCalendar own = new GregorianCalendar(new SimpleTimeZone(3_600_000, "Works"));
    public OffsetDateTime offset = NOW.atOffset(ZoneOffset.ofHours(-5));
    public LocalDate day = LocalDate.of(2024, 2, 28);
    public java.sql.Date sqlDay = java.sql.Date.valueOf(day);
    public java.sql.Time sqlTime = java.sql.Time.valueOf("23:30:00");
    public LocalDateTime local = day.atTime(23, 30);
    public Period term = Period.ofMonths(1);
    public Duration ttl = Duration.ofMinutes(90);
    public Object any;
  }

  private static final String CASES =
      """
      now() -> 2026-03-29T00:30:00Z
      [at.year, at.month, at.day, at.hour, at.minute, at.dayOfWeek] -> [2026,3,29,0,30,SUNDAY]
      [old.hour, stamp.hour, calendar.hour, offset.hour, offset.day, sqlTime.hour] -> [0,0,1,19,28,23]
      [old.date, sqlDay.date, offset.date] -> [2026-03-29,2024-02-28,2026-03-28]
      at.epochMillis == offset.epochMillis and old.epochMillis == 1774744200000 -> true
      zoned(at, "Europe/Oslo") + hours(1) -> 2026-03-29T03:30+02:00[Europe/Oslo]
      zoned(at, "Europe/Oslo") + days(1) -> 2026-03-30T01:30+02:00[Europe/Oslo]
      zoned(at, "Europe/Oslo") + hours(24) -> 2026-03-30T02:30+02:00[Europe/Oslo]
      zoned(at, "Europe/Oslo") + (days(2) - days(1) + minutes(1)) -> 2026-03-30T01:31+02:00[Europe/Oslo]
      calendar + days(1) - calendar -> PT23H
      own > "2020" and (own.hour - zoned(own, "UTC").hour + 24) % 24 == 1 -> true
      at + days(1) - at -> PT24H
      zoned("2026-10-25", "Europe/Oslo") + days(1) - zoned("2026-10-25", "Europe/Oslo") -> PT25H
      zoned("2026-03-29T02:30", "Europe/Oslo") -> 2026-03-29T03:30+02:00[Europe/Oslo]
      trunc(zoned("2026-10-25T01:45Z", "Europe/Oslo"), "hour") -> 2026-10-25T02:00+01:00[Europe/Oslo]
      trunc(zoned("2026-10-25T00:45Z", "Europe/Oslo"), "hour") -> 2026-10-25T02:00+02:00[Europe/Oslo]
      trunc(zoned("2018-11-04T12:00Z", "America/Sao_Paulo"), "day") -> 2018-11-04T01:00-02:00[America/Sao_Paulo]
      trunc(zoned(at, "Asia/Kathmandu"), "hour") -> 2026-03-29T06:00+05:45[Asia/Kathmandu]
      trunc(old, "week") -> 2026-03-23T00:00:00Z
      trunc(offset, "month") -> 2026-03-01T00:00-05:00
      [trunc(day, "quarter"), trunc(sqlDay, "year"), trunc(day, "hour")] -> [2024-01-01,2024-01-01,2024-02-28]
      [day + days(1), sqlDay + days(2), day + days(366), day + term] -> [2024-02-29,2024-03-01,2025-02-28,2024-03-28]
      local + hours(1) -> 2024-02-29T00:30
      day + hours(36) -> 2024-02-29T12:00
      sqlTime + ttl -> 01:00
      (time("2024-03-01") - day) / days(1) -> 2
      (time("2023-03-01") - time("2023-02-28")) / days(1) -> 1
      time("2024-02-29").dayOfWeek -> THURSDAY
      time("2023-02-29") -> error(type-mismatch)
      time("2026-05-01T02:00:00.5+0530") -> 2026-04-30T20:30:00.500Z
      time(-1.5, "seconds") -> 1969-12-31T23:59:58.500Z
      time("1774744200000", "millis") == stamp -> true
      time(1774744200) -> error(type-mismatch)
      zoned(local, "UTC") < now() and zoned(day, "-01:00") < old -> true
      [ttl * 2, ttl / 4, -ttl, ttl % hours(1), 0.5 * days(1), abs(-ttl)] -> [PT3H,PT22M30S,PT-1H-30M,PT30M,PT12H,PT1H30M]
      [ttl / hours(1), days(1) / millis(1)] -> [1.5,86400000]
      days(1) == hours(24) and days(1) > ttl and ttl == "1h 30m" -> true
      ttl / seconds(0) -> error(div-by-zero)
      at + days(1e15) -> error(type-mismatch)
      at + at -> error(type-mismatch)
      at + term -> error(type-mismatch)
      at + " UTC" -> 2026-03-29T00:30:00Z UTC
      """;

  /** In its own process, because the default zone belongs to all tests of one. */
  @Test
  @Tag("time.machine")
  void noAnswerDependsOnTheMachinesZone() throws Exception {
    List<String> cases = CASES.lines().toList();
    assertThat(
            ChildJvm.run(TimeTest.class.getName(), "UTC", "Pacific/Kiritimati", "America/St_Johns"))
        .containsExactlyElementsOf(
            Collections.nCopies(3, cases).stream().flatMap(List::stream).toList());
  }

  public static void main(String[] zones) {
    for (String zone : zones) {
      TimeZone.setDefault(TimeZone.getTimeZone(zone));
      Sample sample =
          Sample.over(
              List.of(new Event()), builder -> builder.clock(Clock.fixed(NOW, ZoneId.of(zone))));
      for (String line : CASES.lines().toList()) {
        String expression = line.split(" -> ")[0];
        System.out.println(
            expression
                + " -> "
                + sample
                    .table("xs | select x=(" + expression + ")")
                    .lines()
                    .skip(2)
                    .findFirst()
                    .orElse("failed"));
      }
    }
  }

  /** Each reading is one second later than the last. */
  private static Clock ticking() {
    var seconds = new AtomicInteger();
    return new Clock() {
      @Override
      public ZoneId getZone() {
        return ZoneOffset.UTC;
      }

      @Override
      public Clock withZone(ZoneId zone) {
        return this;
      }

      @Override
      public Instant instant() {
        return NOW.plusSeconds(seconds.incrementAndGet());
      }
    };
  }

  @Test
  @Tag("time.now")
  void nowIsOneInstantForARequestAndForItsReview() {
    var event = new Event();
    Engine engine =
        Sample.over(List.of(event), builder -> builder.clock(ticking()).mutations(true)).engine();
    assertThat(engine.execute("[now(), now()]; xs | get (xs | get now())").statements())
        .flatMap(statement -> statement.result().items())
        .hasSize(3)
        .containsOnly("2026-03-29T00:30:01Z");
    Review review = engine.review("xs | set at = now()", QueryOptions.defaults());
    assertThat(engine.execute("[now()]").items()).containsExactly("2026-03-29T00:30:03Z");
    assertThat(engine.apply(review.token()).diagnostics()).isEmpty();
    assertThat(event.at).isEqualTo(NOW.plusSeconds(2));
  }

  public record Shift(LocalDate date, List<LocalDate> holidays) {}

  @Test
  void inACollectionMethodTheItemsOwnNameComesBeforeAPartOfATime() {
    LocalDate day = LocalDate.of(2024, 2, 29);
    Sample sample =
        Sample.of(
            new Shift(day, List.of(day, day.plusYears(1))),
            new Shift(day, List.of(day.plusDays(1))));
    assertThat(sample.lines("xs | select holidays.count($ == date) holidays.max(year)"))
        .containsExactly("1|2025", "0|2024");
  }

  @Test
  void aComputedTimeIsStoredAsTheMembersOwnType() {
    var event = new Event();
    Engine engine = Sample.over(List.of(event), builder -> builder.mutations(true)).engine();
    QueryResult result =
        engine.execute(
            "xs | set old = old + hours(1), stamp = stamp - ttl, sqlDay = sqlDay + days(1), ttl = days(2), any = days(1), calendar = calendar + days(1)",
            QueryOptions.defaults().withMutation(true));
    assertThat(result.diagnostics()).isEmpty();
    assertThat(event.old.toInstant()).isEqualTo("2026-03-29T01:30:00Z");
    assertThat(event.stamp.toInstant()).isEqualTo("2026-03-28T23:00:00Z");
    assertThat(event.calendar.toInstant()).isEqualTo("2026-03-29T23:30:00Z");
    assertThat(event.sqlDay.toLocalDate()).isEqualTo("2024-02-29");
    assertThat(List.of(event.ttl, event.any))
        .containsExactly(Duration.ofDays(2), Duration.ofDays(1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "where local < now()",
        "where at == day",
        "get (old - sqlDay)",
        "join e = xs on e.at == local",
        "where day in (xs | get at)"
      })
  void aLocalTimeAgainstAnInstantIsRefused(String stage) {
    assertThat(Sample.of(new Event()).table("xs | " + stage))
        .startsWith("error type-mismatch")
        .contains("zoned(");
  }
}
