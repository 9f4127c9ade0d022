package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.TypeTest;
import org.rql4j.internal.function.Range;
import org.rql4j.internal.hint.ContainerHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.ClassFilter;
import org.rql4j.internal.value.HostIterator;
import org.rql4j.internal.value.ListAccess;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;

/** Streams a value into a sink: a list's elements, a map's entries, or else the value itself. */
final class Feeder {
  private static final int STOPPED = Accelerator.Loop.STOPPED;

  /** Compiled loops count positions in an int. */
  private static final int MAX_COMPILED = 1 << 30;

  /** From these sizes on, a list is likely not in the cache, and the loop cannot hide that. */
  private static final int COLD_FOR_TREE = 4_000;

  private static final int COLD_FOR_CODE = 50_000;

  private final Run run;
  private final Meter meter;
  private final Cursor cursor;
  private final Sink sink;
  final ClassFilter classFilter;
  private final boolean fromSource;
  private final Accelerator accelerator;
  private @Nullable Place listPlace;

  @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
  private int touched;

  /** How many more elements have to pass before the accelerator is asked. */
  private long unwatched;

  private @Nullable ListAccess watchedAccess;
  private Accelerator.@Nullable Watch watch;

  Feeder(Run run, Sink sink, boolean fromSource, Accelerator accelerator) {
    this.run = run;
    this.meter = run.meter();
    this.cursor = run.cursor();
    this.sink = sink;
    classFilter =
        new ClassFilter(
            run, sink instanceof Filter first ? TypeTest.leading(first.condition()) : null);
    this.fromSource = fromSource;
    this.accelerator = accelerator;
    this.unwatched = accelerator.shortestStream();
  }

  /**
   * Streams the value; false if the sink wants no more.
   *
   * @param item what {@code get} read the value from, with {@code via} as its operand
   */
  boolean stream(
      @Nullable Object value, @Nullable Place place, @Nullable Object item, @Nullable Expr via) {
    if (value == null || value instanceof Missing) {
      return true;
    }
    listPlace = place;
    ListAccess positional = ListAccess.positional(value.getClass());
    if (positional != null) {
      return byPosition(value, positional);
    }
    Kind kind = run.kind(value);
    if (kind == Kind.LIST) {
      return byIterator(Lists.iterator(run, value), ListAccess.of(value.getClass()));
    } else if (kind == Kind.MAP) {
      var origin = new MapEntry.Origin((Map<?, ?>) value, item, via);
      return byIterator(Lists.entries(run, origin), ListAccess.of(value.getClass()));
    }
    if (kind == Kind.OBJECT
        && !run.options().allowMutation()
        && (sink instanceof Counter || sink instanceof Aggregation)) {
      ContainerHints.warnIfUnread(run, value);
    }
    return single(value, place);
  }

  /** Streams the value as one item, whatever it holds. */
  boolean single(Object value, @Nullable Place place) {
    listPlace = null;
    cursor.place = place;
    return accept(value, 0);
  }

  /** Streams the numbers of a range, which is never built. */
  void stream(Range range, @Nullable Place place) {
    listPlace = place;
    byIterator(range.iterator(), ListAccess.VALUES);
  }

  private boolean byPosition(Object list, ListAccess access) {
    int size = ListAccess.size(list);
    if (size == 0) {
      return true;
    } else if (access != ListAccess.ARRAY_LIST) {
      return inBatches(list, size, access);
    }
    Iterator<?> witness = ((ArrayList<?>) list).iterator();
    boolean more = inBatches(list, size, access);
    ListAccess.requireUnchanged(witness);
    return more;
  }

  private boolean inBatches(Object list, int size, ListAccess access) {
    Accelerator.Watch watching = watchAfter(size, access, list);
    if (watching == null) {
      return interpret(list, 0, size);
    }
    boolean more = true;
    for (int from = 0, to; more && from < size; from = to) {
      to = from + Math.min(size - from, watching.batch());
      Accelerator.Loop loop = watching.loop();
      if (size >= (loop == null ? COLD_FOR_TREE : COLD_FOR_CODE)) {
        touched += ListAccess.touch(list, from, to);
      }
      more = loop == null ? interpret(list, from, to) : loop.run(list, from, to) != STOPPED;
      watching.passed(more ? to - from : 0);
    }
    return more;
  }

  private boolean interpret(Object list, int from, int to) {
    for (int i = from; i < to; i++) {
      Object raw = ListAccess.element(list, i);
      ClassFilter.Way way = classFilter.wayOf(raw);
      if (way == ClassFilter.Way.REFUSED) {
        meter.visit();
      } else if (!accept(way == ClassFilter.Way.AS_IS ? raw : run.enter(raw), i)) {
        return false;
      }
    }
    return true;
  }

  private boolean byIterator(Iterator<? extends @Nullable Object> elements, ListAccess access) {
    // A source is streamed once, and asking for its size may cost as much as walking it.
    unwatched = fromSource ? 0 : unwatched;
    for (long position = 0; elements.hasNext(); ) {
      Accelerator.Watch watching = position < MAX_COMPILED ? watchAfter(1, access, elements) : null;
      int from = (int) Math.min(position, MAX_COMPILED);
      int to = from + (watching == null ? 1 : watching.batch());
      Accelerator.Loop loop = watching == null ? null : watching.loop();
      int reached = loop == null ? interpret(elements, from, to) : run(loop, elements, from, to);
      if (reached == STOPPED) {
        return false;
      } else if (watching != null) {
        watching.passed(reached - from);
      }
      position += reached - from;
    }
    return true;
  }

  private int interpret(Iterator<? extends @Nullable Object> elements, int from, int to) {
    int position = from;
    for (; position < to && elements.hasNext(); position++) {
      if (!accept(elements.next(), position)) {
        return STOPPED;
      }
    }
    return position;
  }

  private int run(Accelerator.Loop loop, Iterator<?> elements, int from, int to) {
    int reached = loop.run(elements, from, to);
    if (watchedAccess != ListAccess.VALUES) {
      ((HostIterator) elements).advanceTo(reached);
    }
    return reached;
  }

  private Accelerator.@Nullable Watch watchAfter(int more, ListAccess access, Object elements) {
    unwatched -= more;
    if (unwatched <= 0 && watchedAccess == null && listPlace == null) {
      watchedAccess = access;
      watch =
          accelerator.watch(
              new Accelerator.Stream(run, elements, access, fromSource, classFilter, sink));
    }
    return access == watchedAccess ? watch : null;
  }

  /** Hands one element to the sink, and tells whether more are wanted. */
  boolean accept(@Nullable Object element, int position) {
    meter.visit();
    if (element == null || element == Missing.VALUE) {
      return true;
    }
    if (fromSource) {
      cursor.position = position;
    }
    if (listPlace != null) {
      cursor.place = listPlace.then(stepTo(run, element, position));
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
        return "[" + (Numbers.isNumber(entry.key()) ? key : Unparser.quote(key)) + "]";
      }
    }
    return "[" + position + "]";
  }
}
