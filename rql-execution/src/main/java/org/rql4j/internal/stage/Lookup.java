package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Candidate;
import org.rql4j.internal.expr.Comparison;
import org.rql4j.internal.expr.Conjunct;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.EqualityIndex;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.ErrorValue;

/**
 * Holds the items of a join's or a subquery's source, and finds those that fit an item from
 * outside. Each {@code ==} between a held item and the outside becomes a part of a key.
 */
final class Lookup extends Sink {
  private final Run run;
  private final @Nullable Candidate candidate;

  /** The tests before the last key that concern only the held items, or only the outside. */
  private final List<Node> filters = new ArrayList<>();

  private final List<Node> guards = new ArrayList<>();
  private final List<Key> keys = new ArrayList<>();
  private final List<Node> rest = new ArrayList<>();

  private ValueList items = new ValueList();
  private final List<Place> places = new ArrayList<>();
  private EqualityIndex index;
  private boolean sampled;

  private record Key(Comparison test, Node held, Node sought) {}

  /**
   * @param heldBit the dependency that stands for a held item; 0 leaves all tests to the caller
   * @param candidate what a join's tests read the held item from
   */
  Lookup(Run run, List<Conjunct> tests, int heldBit, @Nullable Candidate candidate) {
    this.run = run;
    this.candidate = candidate;
    this.index = new EqualityIndex(run);
    int lastKey = -1;
    for (int i = 0; i < tests.size(); i++) {
      lastKey = keyOf(tests.get(i), heldBit) != null ? i : lastKey;
    }
    for (int i = 0; i < tests.size(); i++) {
      Conjunct test = tests.get(i);
      Key key = keyOf(test, heldBit);
      if (key != null) {
        keys.add(key);
      } else if (i < lastKey && test.dependencies() == heldBit) {
        filters.add(test.test());
      } else if (i < lastKey && (test.dependencies() & heldBit) == 0) {
        guards.add(test.test());
      } else {
        rest.add(test.test());
      }
    }
  }

  private static @Nullable Key keyOf(Conjunct test, int heldBit) {
    Comparison equality = test.equality();
    if (equality == null || heldBit == 0) {
      return null;
    } else if (test.leftDependencies() == heldBit && isOutside(test.rightDependencies(), heldBit)) {
      return new Key(equality, equality.left(), equality.right());
    }
    return test.rightDependencies() == heldBit && isOutside(test.leftDependencies(), heldBit)
        ? new Key(equality, equality.right(), equality.left())
        : null;
  }

  private static boolean isOutside(int dependencies, int heldBit) {
    return dependencies != 0 && (dependencies & heldBit) == 0;
  }

  boolean hasKeys() {
    return !keys.isEmpty();
  }

  /** The tests that an item which was found still has to pass. */
  List<Node> rest() {
    return rest;
  }

  void clear() {
    items = new ValueList();
    places.clear();
    index = new EqualityIndex(run);
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (candidate != null) {
      candidate.set(item);
    }
    // A join's tests read the held item from the candidate, and have no item of their own yet.
    Object current = candidate == null ? item : Missing.VALUE;
    if (allHold(filters, current) && addKey(current)) {
      run.meter().keep(8);
      items.add(item);
      if (run.cursor().place != null) {
        places.add(run.cursor().place);
      }
    }
    return true;
  }

  private boolean addKey(@Nullable Object item) {
    Object key;
    if (keys.size() == 1) {
      Node held = keys.get(0).held;
      double number = held.number(item);
      if (held.form() == Form.WHOLE) {
        index.addWhole((long) number);
        return true;
      }
      key = usable(held.box(number));
    } else if (keys.isEmpty()) {
      return true;
    } else {
      key = compound(item, true);
    }
    if (key != Missing.VALUE) {
      index.add(key);
    }
    return key != Missing.VALUE;
  }

  @Override
  public void end() {}

  /** Finds the held items whose keys fit, and tells how many there are. */
  int find(@Nullable Object outside) {
    if (keys.isEmpty() || items.isEmpty()) {
      return items.size();
    } else if (!allHold(guards, outside)) {
      return 0;
    }
    Object key;
    if (keys.size() == 1) {
      Node sought = keys.get(0).sought;
      double number = sought.number(outside);
      if (sought.form() == Form.WHOLE && sampled) {
        return index.findWhole((long) number, Integer.MAX_VALUE);
      }
      key = usable(sought.box(number));
    } else {
      key = compound(outside, false);
    }
    if (key == Missing.VALUE) {
      return 0;
    } else if (!sampled && key != null) {
      sample(key, index.key(0));
    }
    return index.find(key, Integer.MAX_VALUE);
  }

  /** One of the items that were found, in the order of their source. */
  @Nullable Object found(int number) {
    return items.get(positionOf(number));
  }

  @Nullable Place placeOf(int number) {
    return places.isEmpty() ? null : places.get(positionOf(number));
  }

  private int positionOf(int number) {
    return keys.isEmpty() ? number : index.match(number);
  }

  private Object compound(@Nullable Object item, boolean held) {
    run.meter().buildList(keys.size());
    var parts = new ValueList(keys.size());
    for (Key key : keys) {
      Object part = usable((held ? key.held : key.sought).eval(item));
      if (part == Missing.VALUE) {
        return part;
      }
      parts.add(part);
    }
    return parts;
  }

  /** The key, or missing if it can match nothing. */
  private @Nullable Object usable(@Nullable Object operand) {
    Object key = Row.unwrap(operand);
    return key instanceof ErrorValue || (key == null && candidate != null) ? Missing.VALUE : key;
  }

  /** An index compares next to nothing, so one pair shows whether the two sides are of a kind. */
  private void sample(Object sought, @Nullable Object held) {
    sampled = true;
    for (int i = 0; i < keys.size(); i++) {
      Key key = keys.get(i);
      Object inner = keys.size() == 1 ? held : ((ValueList) requireNonNull(held)).get(i);
      Object outer = keys.size() == 1 ? sought : ((ValueList) sought).get(i);
      boolean heldFirst = key.held == key.test.left();
      key.test.byRule(heldFirst ? inner : outer, heldFirst ? outer : inner);
    }
  }

  static boolean allHold(List<Node> tests, @Nullable Object item) {
    for (int i = 0; i < tests.size(); i++) {
      if (tests.get(i).test(item) != Truth.TRUE) {
        return false;
      }
    }
    return true;
  }
}
