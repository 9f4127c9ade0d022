package org.rql4j.internal.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;

/**
 * Reads ISO 8601 dates and times as people write them: a space may stand for the T, a missing time
 * is midnight, and a missing offset is UTC, never the default time zone.
 */
public final class TimeText {
  private static final DateTimeFormatter FORMAT =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .optionalStart()
          .appendLiteral('T')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .optionalStart()
          .appendOffsetId()
          .optionalEnd()
          .appendPattern("[XX][X]")
          .optionalStart()
          .appendLiteral('[')
          .parseCaseSensitive()
          .appendZoneRegionId()
          .appendLiteral(']')
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private static final int YEAR_LENGTH = "2024".length();
  private static final int MONTH_LENGTH = "2024-05".length();

  private TimeText() {}

  public static ZonedDateTime zoned(String text) {
    return zoned(FORMAT.parse(text.strip().replace(' ', 'T')));
  }

  private static ZonedDateTime zoned(TemporalAccessor parsed) {
    LocalTime time = parsed.query(TemporalQueries.localTime());
    LocalDateTime local = LocalDate.from(parsed).atTime(time == null ? LocalTime.MIDNIGHT : time);
    ZoneId zone = Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneOffset.UTC);
    return parsed.isSupported(ChronoField.OFFSET_SECONDS)
        ? ZonedDateTime.ofInstant(local, ZoneOffset.from(parsed), zone)
        : local.atZone(zone);
  }

  /**
   * The time that the text spells, with no more than it says: a date, a local time or an instant.
   */
  public static Temporal any(String text) {
    TemporalAccessor parsed = FORMAT.parse(text.strip().replace(' ', 'T'));
    ZoneId zone = parsed.query(TemporalQueries.zone());
    if (zone != null) {
      return zone instanceof ZoneOffset ? zoned(parsed).toInstant() : zoned(parsed);
    }
    return parsed.query(TemporalQueries.localTime()) == null
        ? LocalDate.from(parsed)
        : LocalDateTime.from(parsed);
  }

  /** A trailing Z is let pass, as it is often added by habit. Any other offset would be lost. */
  public static LocalDateTime local(String text) {
    ZonedDateTime zoned = zoned(text);
    if (!zoned.getZone().equals(ZoneOffset.UTC)) {
      throw new DateTimeException("a local time has no offset");
    }
    return zoned.toLocalDateTime();
  }

  public static LocalDate date(String text) {
    LocalDateTime local = local(text);
    if (!local.toLocalTime().equals(LocalTime.MIDNIGHT)) {
      throw new DateTimeException("a date has no time");
    }
    return local.toLocalDate();
  }

  /** In a comparison, a bare year or month stands for its first day. */
  public static String startOf(String text) {
    if (text.length() == YEAR_LENGTH) {
      return text + "-01-01";
    }
    return text.length() == MONTH_LENGTH ? text + "-01" : text;
  }
}
