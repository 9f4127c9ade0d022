package org.rql4j.internal.builtin;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Currency;
import java.util.Locale;
import java.util.TimeZone;
import java.util.UUID;
import java.util.regex.Pattern;
import org.rql4j.adapter.TypeAdapter;

/** Values that are known by a standard name or code. */
final class Identifiers {
  private static final String ZONE_FORM = "a time zone such as \"Europe/Paris\" or \"+02:00\"";
  private static final int UUID_LENGTH = 36;

  private Identifiers() {}

  /** Offsets go from west to east, and then regions by name. */
  static TypeAdapter<?> zoneId() {
    return JdkScalar.ordered(
        ZoneId.class,
        ZONE_FORM,
        ZoneId::getId,
        ZoneId::of,
        Comparator.comparingInt(
                (ZoneId zone) ->
                    zone instanceof ZoneOffset fixed ? fixed.getTotalSeconds() : Integer.MAX_VALUE)
            .thenComparing(ZoneId::getId));
  }

  static TypeAdapter<?> timeZone() {
    return JdkScalar.alphabetical(
        TimeZone.class, ZONE_FORM, TimeZone::getID, Identifiers::parseTimeZone);
  }

  static TypeAdapter<?> uuid() {

    Scale<String> byText = Scale.alphabetical(UUID.class, UUID::toString, Identifiers::parseUuid);
    return new JdkScalar<>(
        UUID.class,
        "a UUID such as \"123e4567-e89b-12d3-a456-426614174000\"",
        UUID::toString,
        Identifiers::parseUuid,
        byText) {
      @Override
      public Object key(UUID id) {
        return id;
      }

      @Override
      public Comparator<Object> order() {
        return (left, right) -> inTextOrder((UUID) left, (UUID) right);
      }
    };
  }

  static TypeAdapter<?> locale() {
    return JdkScalar.alphabetical(
        Locale.class,
        "a language tag such as \"en-GB\"",
        Locale::toLanguageTag,
        text -> new Locale.Builder().setLanguageTag(text.replace('_', '-')).build());
  }

  static TypeAdapter<?> currency() {
    return JdkScalar.alphabetical(
        Currency.class,
        "a currency code such as \"EUR\"",
        Currency::getCurrencyCode,
        text -> Currency.getInstance(text.toUpperCase(Locale.ROOT)));
  }

  static TypeAdapter<?> charset() {
    return JdkScalar.alphabetical(
        Charset.class, "a charset such as \"UTF-8\"", Charset::name, Charset::forName);
  }

  /** A comparison never compiles its text. */
  static TypeAdapter<?> pattern() {
    return new JdkScalar<>(
        Pattern.class,
        "a regular expression",
        Pattern::pattern,
        Pattern::compile,
        Scale.of(String.class, text -> text, Comparator.naturalOrder())
            .with(Pattern.class, Pattern::pattern));
  }

  /** TimeZone takes a name that it does not know for GMT, and before JDK 21 that is "UTC+2" too. */
  private static TimeZone parseTimeZone(String text) {
    ZoneId zone = ZoneId.of(text);
    return TimeZone.getTimeZone(zone.getId().startsWith("UT") ? zone.normalized() : zone);
  }

  /** UUID.fromString would also pad "1-2-3-4-5". */
  private static UUID parseUuid(String text) {
    if (text.length() != UUID_LENGTH) {
      throw new IllegalArgumentException("a UUID has " + UUID_LENGTH + " characters");
    }
    return UUID.fromString(text);
  }

  /** {@link UUID#compareTo} would put the ids from 8 to f first. */
  private static int inTextOrder(UUID left, UUID right) {
    int order = Long.compareUnsigned(left.getMostSignificantBits(), right.getMostSignificantBits());
    return order != 0
        ? order
        : Long.compareUnsigned(left.getLeastSignificantBits(), right.getLeastSignificantBits());
  }
}
