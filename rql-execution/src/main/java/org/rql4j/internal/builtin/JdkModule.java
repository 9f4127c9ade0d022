package org.rql4j.internal.builtin;

import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.AdapterFactory;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.library.Libraries;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/**
 * Makes the types of the JDK and of common libraries readable.
 *
 * <p>Types are told by name and each family has its own class, so nothing here is loaded until a
 * query meets such a type. For the same reason this class holds no lambda.
 */
public final class JdkModule implements RqlModule, AdapterFactory {
  private final AccessPolicy policy;

  public JdkModule(AccessPolicy policy) {
    this.policy = policy;
  }

  @Override
  public void configure(ModuleContext context) {
    context.addAdapters(this).addAdapters(new Libraries(policy));
  }

  @Override
  public int order() {
    return 0;
  }

  @Override
  public String name() {
    return "jdk";
  }

  @Override
  public @Nullable TypeAdapter<?> adapterFor(Class<?> type) {
    return switch (type.getName()) {
      case "java.util.Optional" -> Optionals.optional();
      case "java.util.OptionalInt" -> Optionals.optionalInt();
      case "java.util.OptionalLong" -> Optionals.optionalLong();
      case "java.util.OptionalDouble" -> Optionals.optionalDouble();
      case "java.util.concurrent.atomic.AtomicBoolean" -> Atomics.atomicBoolean();
      case "java.util.concurrent.atomic.AtomicInteger" -> Atomics.atomicInteger();
      case "java.util.concurrent.atomic.AtomicLong" -> Atomics.atomicLong();
      case "java.util.concurrent.atomic.AtomicReference" -> Atomics.atomicReference();
      case "java.util.concurrent.atomic.LongAdder" -> Atomics.longAdder();
      case "java.util.concurrent.atomic.LongAccumulator" -> Atomics.longAccumulator();
      case "java.util.concurrent.atomic.DoubleAdder" -> Atomics.doubleAdder();
      case "java.util.concurrent.atomic.DoubleAccumulator" -> Atomics.doubleAccumulator();
      case "java.util.concurrent.atomic.AtomicIntegerArray" -> ListViews.atomicIntegerArray();
      case "java.util.concurrent.atomic.AtomicLongArray" -> ListViews.atomicLongArray();
      case "java.util.concurrent.atomic.AtomicReferenceArray" -> ListViews.atomicReferenceArray();
      case "java.util.BitSet" -> ListViews.bitSet();

      case "java.time.Instant" -> Instants.instant();
      case "java.time.OffsetDateTime" -> Instants.offsetDateTime();
      case "java.time.ZonedDateTime" -> Instants.zonedDateTime();
      case "java.util.Date" -> Instants.date();
      case "java.util.Calendar" -> Instants.calendar();
      case "java.nio.file.attribute.FileTime" -> Instants.fileTime();
      case "java.time.LocalDateTime" -> LocalTimes.localDateTime();
      case "java.time.LocalDate" -> LocalTimes.localDate();
      case "java.time.LocalTime" -> LocalTimes.localTime();
      case "java.time.OffsetTime" -> LocalTimes.offsetTime();
      case "java.time.Year" -> LocalTimes.year();
      case "java.time.YearMonth" -> LocalTimes.yearMonth();
      case "java.time.MonthDay" -> LocalTimes.monthDay();
      case "java.time.Duration" -> Amounts.duration();
      case "org.rql4j.internal.data.CalendarDuration" -> Amounts.calendarDuration();
      case "java.time.Period" -> Amounts.period();
      case "java.sql.Timestamp" -> SqlTimes.timestamp();
      case "java.sql.Date" -> SqlTimes.date();
      case "java.sql.Time" -> SqlTimes.time();
      case "java.time.ZoneId" -> Identifiers.zoneId();
      case "java.util.TimeZone" -> Identifiers.timeZone();
      case "java.util.UUID" -> Identifiers.uuid();
      case "java.util.Locale" -> Identifiers.locale();
      case "java.util.Currency" -> Identifiers.currency();
      case "java.nio.charset.Charset" -> Identifiers.charset();
      case "java.util.regex.Pattern" -> Identifiers.pattern();
      case "java.util.logging.Level" -> LogLevels.level();
      case "java.net.URI" -> Locations.uri();
      case "java.net.URL" -> Locations.url();
      case "java.nio.file.Path" -> Locations.path();
      case "java.io.File" -> Locations.file();
      case "java.net.InetAddress" -> Locations.inetAddress();
      case "java.lang.Throwable" -> ThrowableAdapter.create();
      case "java.lang.StackTraceElement" ->
          StructAdapter.of(type, "className", "methodName", "fileName", "lineNumber");
      case "java.net.InetSocketAddress" -> StructAdapter.of(type, "hostString", "port");
      default -> null;
    };
  }
}
