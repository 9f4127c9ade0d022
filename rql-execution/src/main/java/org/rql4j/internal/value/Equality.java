package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.AdapterCalls;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.ErrorValue;

/** The {@code ==} of a query. */
public final class Equality {
  /** Neither equal nor unequal yet: the parts decide. */
  static final int BY_PARTS = -1;

  private Equality() {}

  /** A {@link Truth}. */
  public static int equal(Run run, @Nullable Object leftValue, @Nullable Object rightValue) {
    Object left = Row.unwrap(leftValue);
    Object right = Row.unwrap(rightValue);
    int truth = shallow(run, left, right, false);
    return truth == BY_PARTS
        ? new PartsEquality(run).compare(requireNonNull(left), requireNonNull(right))
        : truth;
  }

  /** Whether a list holds an equal element, or a map such a key; unknown for other values. */
  public static int contains(Run run, @Nullable Object collection, @Nullable Object value) {
    Object holder = Row.unwrap(collection);
    if (holder == null || value instanceof Missing || value instanceof ErrorValue) {
      return Truth.UNKNOWN;
    } else if (run.kind(holder) == Kind.MAP) {
      Object found = new KeyLookup(run).get((Map<?, ?>) holder, value);
      return Truth.of(!(found instanceof Missing));
    } else if (run.kind(holder) != Kind.LIST) {
      return Truth.UNKNOWN;
    }
    for (Iterator<@Nullable Object> elements = Lists.iterator(run, holder); elements.hasNext(); ) {
      run.meter().tick();
      if (equal(run, elements.next(), value) == Truth.TRUE) {
        return Truth.TRUE;
      }
    }
    return Truth.FALSE;
  }

  /** A {@link Truth} or {@link #BY_PARTS}. Inside a record every part counts, maps too. */
  static int shallow(Run run, @Nullable Object left, @Nullable Object right, boolean inRecord) {
    if (left instanceof String a && right instanceof String b) {
      run.meter().tickText(a.length());
      return Truth.of(a.equals(b));
    } else if (left instanceof Integer a && right instanceof Integer b) {
      return Truth.of(a.equals(b));
    } else if (isUnknown(left) || isUnknown(right)) {
      return Truth.UNKNOWN;
    } else if (left == null || right == null) {
      return Truth.of(left == right);
    }
    TypeModel leftModel = run.model(left);
    TypeModel rightModel = run.model(right);
    Comparator<Object> standard = leftModel == rightModel ? leftModel.standardOrder() : null;
    if (standard != null) {
      return Truth.of(standard.compare(left, right) == 0);
    }
    AdapterCalls adapters = run.adapters();
    if (adapters.ask(leftModel, Capability.EQUAL, left, right) instanceof Boolean equal) {
      return Truth.of(equal);
    } else if (adapters.ask(rightModel, Capability.EQUAL, right, left) instanceof Boolean equal) {
      return Truth.of(equal);
    } else if (left instanceof Enum<?> entry) {
      return equalsEnum(run, entry, right);
    } else if (right instanceof Enum<?> entry) {
      return equalsEnum(run, entry, left);
    } else if (leftModel.kind() != rightModel.kind()) {
      return Truth.UNKNOWN;
    }
    return switch (leftModel.kind()) {
      case NUMBER -> Truth.of(Numbers.compare((Number) left, (Number) right) == 0);
      case BOOL -> Truth.of(left.equals(right));
      case OBJECT -> Truth.of(left == right);
      case LIST -> BY_PARTS;
      case STRUCT -> {
        if (leftModel != rightModel) {
          yield inRecord ? Truth.FALSE : Truth.UNKNOWN;
        }
        yield Parts.isWhole(leftModel) ? Truth.of(left.equals(right)) : BY_PARTS;
      }
      case MAP, ENTRY -> inRecord ? BY_PARTS : Truth.UNKNOWN;
      default -> Truth.UNKNOWN;
    };
  }

  private static boolean isUnknown(@Nullable Object value) {
    return value instanceof Missing || value instanceof ErrorValue;
  }

  private static int equalsEnum(Run run, Enum<?> entry, Object other) {
    if (other instanceof String text) {
      return Truth.of(Enums.find(run, entry.getDeclaringClass(), text) == entry);
    } else if (other instanceof Enum<?> second) {
      boolean sameType = second.getDeclaringClass() == entry.getDeclaringClass();
      return sameType ? Truth.of(entry == second) : Truth.UNKNOWN;
    }
    return Numbers.isNumber(other)
        ? Truth.of(Numbers.compare((Number) entry.ordinal(), (Number) other) == 0)
        : Truth.UNKNOWN;
  }
}
