package org.rql4j.internal.value;

import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.LazyList;
import org.rql4j.internal.run.FirstReading;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.module.Source;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Reads a host's sources. */
public final class SourceValues {
  private SourceValues() {}

  /** The source's current value as a query sees it. A supplier that throws ends the statement. */
  public static @Nullable Object read(Run run, Source source) {
    FirstReading first = run.firstReading();
    if (first == null) {
      return ask(run, source);
    } else if (first.hasEnded()) {
      return first.valueOf(source.name());
    }
    Object value = ask(run, source);
    first.note(source.name(), value);
    return value;
  }

  private static @Nullable Object ask(Run run, Source source) {
    Object raw;
    try {
      raw = source.value().get();
    } catch (Throwable e) {
      throw new RqlException(
          Code.GETTER_THREW, "source '" + source.name() + "' threw " + Thrown.text(run, e));
    }
    if (raw instanceof BaseStream<?, ?> stream) {
      run.closeAtEnd(stream);
      return new LazyList(stream);
    }
    Object value = run.enter(raw);
    if (value != null && run.host().mutations()) {
      run.host().identities().rememberSource(source.name(), value);
    }
    return value;
  }
}
