package org.rql4j.internal.stage;

import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.function.Range;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Visitor;
import org.rql4j.plan.Expr;
import org.rql4j.text.PlanText;

/** Streams a value into a sink: a list's elements, a map's entries, or else the value itself. */
public final class Feeder implements Visitor {
  private final Run run;
  private final Meter meter;
  private final Cursor cursor;
  private final Sink sink;
  private final boolean fromSource;
  private @Nullable Place listPlace;
  private int position;

  Feeder(Run run, Sink sink, boolean fromSource) {
    this.run = run;
    this.meter = run.meter();
    this.cursor = run.cursor();
    this.sink = sink;
    this.fromSource = fromSource;
  }

  /**
   * Streams the value; false if the sink wants no more.
   *
   * @param item what {@code get} read the value from, with {@code via} as its operand
   */
  boolean stream(
      @Nullable Object value, @Nullable Place place, @Nullable Object item, @Nullable Expr via) {
    Kind kind = run.kind(value);
    if (value == null || kind == Kind.MISSING) {
      return true;
    }
    position = 0;
    if (!kind.isCollection()) {
      listPlace = null;
      cursor.place = place;
      return accept(value);
    }
    listPlace = place;
    if (kind == Kind.LIST) {
      return Lists.each(run, value, this);
    }
    var origin = new MapEntry.Origin((Map<?, ?>) value, item, via);
    for (Iterator<@Nullable Object> entries = Lists.entries(run, origin); entries.hasNext(); ) {
      if (!accept(entries.next())) {
        return false;
      }
    }
    return true;
  }

  /** Streams the numbers of a range, which is never built. */
  void stream(Range range, @Nullable Place place) {
    listPlace = place;
    long index = 0;
    for (Number next = range.at(0); next != null && accept(next); ) {
      next = range.at(++index);
    }
  }

  @Override
  public boolean accept(@Nullable Object element) {
    meter.visit();
    int at = position++;
    if (element == null || element == Missing.VALUE) {
      return true;
    }
    if (fromSource) {
      cursor.position = at;
    }
    if (listPlace != null) {
      cursor.place = listPlace.then(stepTo(run, element, at));
    }
    long mark = meter.mark();
    boolean more = sink.accept(element);
    meter.dropTo(mark);
    return more;
  }

  /** What an element adds to {@code $path}. */
  static String stepTo(Run run, @Nullable Object element, int position) {
    if (element instanceof MapEntry entry) {
      String key = Texts.printed(run, entry.key());
      if (key != null) {
        return "[" + (Numbers.isNumber(entry.key()) ? key : PlanText.quote(key)) + "]";
      }
    }
    return "[" + position + "]";
  }
}
