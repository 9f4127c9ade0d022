package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.DirectOrder;
import org.rql4j.internal.value.Form;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** {@code sort}. It orders only as many items as the later stages will look at. */
public final class Sorter extends Relay {
  private static final int ENTRY_BYTES = 80;
  private static final int NO_FORM = -1;

  private final Run run;
  private final SortKey[] keys;
  private final long wanted;
  private final double sign;
  private final Comparator<Entry> order = new Order();
  private final List<Entry> entries = new ArrayList<>();

  /** The items beyond those wanted, if later stages count them. */
  private final @Nullable List<@Nullable Object> rest;

  /** The best items so far with the worst at the head, once there are as many as wanted. */
  private @Nullable PriorityQueue<Entry> best;

  private Entry spare = new Entry();
  private long seen;

  /** A lone number key in this form has to beat the cutoff to enter {@code best}. */
  private int cutoffForm = NO_FORM;

  private double cutoff;

  /** The same for a lone key of another common class. */
  private @Nullable Object boxedCutoff;

  private Comparator<Object> cutoffOrder = DirectOrder.NATURAL;

  private static final class Entry extends SortValue {
    @Nullable Object item;
    @Nullable Place place;
    int position;
    long arrival;
    long charge;
  }

  Sorter(Binder binder, Stage.Sort stage, Demand demand) {
    run = binder.run();
    keys = new SortKey[stage.keys().size()];
    for (int i = 0; i < keys.length; i++) {
      Stage.SortKey key = stage.keys().get(i);
      keys[i] = new SortKey(run, binder.bind(key.expr()), key.descending());
    }
    sign = keys[0].descending ? -1 : 1;
    wanted = Math.max(1, demand.ordered());
    rest = demand.countsRest() ? new ArrayList<>() : null;
  }

  /** Only the first key, as the others are often not needed. */
  @Override
  public List<Node> operands() {
    return List.of(keys[0].node);
  }

  @Override
  public boolean accept(@Nullable Object item) {
    Node first = keys[0].node;
    double number = first.number(item);
    return first.form() == Form.BOXED
        ? offer(item, first.box(number))
        : offer(item, first.form(), number);
  }

  /** Whether an item with this first key is of no use. If so, it need not be offered. */
  public boolean dismiss(int form, double number) {
    if (rest == null && missesCutoff(form, number)) {
      seen++;
      return true;
    }
    return false;
  }

  private boolean missesCutoff(int form, double number) {
    return form == cutoffForm && sign * number >= cutoff;
  }

  /** Takes an item whose first key is an unboxed number. */
  public boolean offer(@Nullable Object item, int form, double number) {
    seen++;
    if (missesCutoff(form, number)) {
      lose(item);
      return true;
    }
    spare.set(form, number);
    return insert(item);
  }

  /** Takes an item with the value of its first key. */
  public boolean offer(@Nullable Object item, @Nullable Object key) {
    seen++;
    Object limit = boxedCutoff;
    if (limit != null
        && key != null
        && key.getClass() == limit.getClass()
        && sign * cutoffOrder.compare(key, limit) >= 0) {
      lose(item);
      return true;
    }
    keys[0].store(key, spare);
    return insert(item);
  }

  private boolean insert(@Nullable Object item) {
    Entry entry = spare;
    SortValue value = entry;
    for (int i = 1; i < keys.length; i++) {
      if (value.next == null) {
        value.next = new SortValue();
      }
      value = value.next;
      keys[i].read(item, value);
    }
    entry.arrival = seen;
    if (best != null && order.compare(entry, requireNonNull(best.peek())) > 0) {
      lose(item);
      return true;
    }
    entry.item = item;
    entry.place = run.cursor().place;
    entry.position = run.cursor().position;
    entry.charge = run.meter().keep((long) ENTRY_BYTES * keys.length);
    if (best != null) {
      spare = best.remove();
      run.meter().release(spare.charge);
      lose(spare.item);
      best.add(entry);
    } else {
      spare = new Entry();
      entries.add(entry);
      if (entries.size() < wanted) {
        return true;
      }
      best = new PriorityQueue<>(entries.size(), Collections.reverseOrder(order));
      best.addAll(entries);
      entries.clear();
    }
    if (keys.length == 1) {
      cutAt(requireNonNull(best.peek()));
    }
    return true;
  }

  private void cutAt(Entry worst) {
    cutoffForm = worst.rank == SortValue.NUMBER && worst.form != Form.BOXED ? worst.form : NO_FORM;
    cutoff = sign * worst.number;
    Object key = worst.form == Form.BOXED ? worst.value : null;
    Comparator<Object> direct = key == null ? null : DirectOrder.of(run, key);
    boxedCutoff = direct == null ? null : key;
    cutoffOrder = direct == null ? cutoffOrder : direct;
  }

  private void lose(@Nullable Object item) {
    if (rest != null) {
      run.meter().keep(8);
      rest.add(item);
    }
  }

  @Override
  public void end() {
    for (int i = 0; i < keys.length; i++) {
      keys[i].warnOfFailures(i + 1, seen);
    }
    if (best != null) {
      entries.addAll(best);
    }
    try {
      entries.sort(order);
    } catch (IllegalArgumentException inconsistent) {
      throw new RqlException(
          Code.INTERNAL_ERROR,
          "an adapter or a compareTo method orders the sort keys inconsistently");
    }
    boolean more = true;
    for (int i = 0; more && i < entries.size(); i++) {
      Entry entry = entries.get(i);
      run.cursor().place = entry.place;
      run.cursor().position = entry.position;
      more = passOn(run.meter(), entry.item);
    }
    for (int i = 0; more && rest != null && i < rest.size(); i++) {
      more = passOn(run.meter(), rest.get(i));
    }
    next.end();
  }

  private final class Order implements Comparator<Entry> {
    @Override
    public int compare(Entry left, Entry right) {
      run.meter().tick();
      SortValue a = left;
      SortValue b = right;
      for (int i = 0; a != null && b != null; i++, a = a.next, b = b.next) {
        int outcome = a.compareTo(run, b, keys[i].descending);
        if (outcome != 0) {
          return outcome;
        }
      }
      return Long.compare(left.arrival, right.arrival);
    }
  }

  @Override
  void reset() {
    entries.clear();
    if (rest != null) {
      rest.clear();
    }
    best = null;
    seen = 0;
    cutoffForm = NO_FORM;
    boxedCutoff = null;
    for (SortKey key : keys) {
      key.reset();
    }
  }
}
