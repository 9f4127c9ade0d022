package org.rql4j.internal.value;

import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.JavaValues;
import org.rql4j.internal.type.StandardScalar;
import org.rql4j.internal.type.TypeModel;

/**
 * Hashes values so that {@code ==} can use a table. Each value has a <i>family</i>. Equal values of
 * one family have one hash; between families, {@link #mayBeEqual} tells whether comparing is
 * needed.
 */
final class EqualityHash {
  private static final int MAX_PARTS = 64;

  /**
   * The families that no adapter makes. That of a list or struct is a list of its parts' families.
   */
  enum Family {
    /** Numbers, text and bools. */
    PLAIN,
    /** Objects that equal only themselves. */
    IDENTITY,
    /** Classes with their own {@code equals} and {@code hashCode}. */
    JAVA,
    ENUM,
    NULL,
    /** Missing and errors, which equal nothing. */
    NOTHING,
    /** Values that have no hash, and have to be compared with everything. */
    UNHASHED
  }

  private final Run run;

  /** For each class a family, the adapter that gives its keys, or its model if its parts decide. */
  private final ClassCache<Object> ways = new ClassCache<>();

  /**
   * A comparison with a float is made in floats, so once one is met, all numbers hash as floats.
   */
  private boolean asFloats;

  private long hash;
  private int partsLeft;

  EqualityHash(Run run) {
    this.run = run;
  }

  /** Whether numbers hash as floats. When this changes, earlier hashes are void. */
  boolean hashesAsFloats() {
    return asFloats;
  }

  /**
   * The hash of the value that {@link #familyOf} was last given. A whole number is its own hash.
   */
  long hash() {
    return hash;
  }

  Object familyOf(@Nullable Object value) {
    partsLeft = MAX_PARTS;
    return classify(value);
  }

  private Object classify(@Nullable Object value) {
    hash = 0;
    if (value == null) {
      return Family.NULL;
    } else if (value instanceof String || value instanceof Boolean) {
      hash = value.hashCode();
      return Family.PLAIN;
    } else if (Numbers.isNumber(value)) {
      return ofNumber((Number) value);
    }
    Object way = ways.get(value.getClass());
    if (way == null) {
      way = ways.put(value.getClass(), wayOf(run.model(value)));
    }
    if (way instanceof TypeModel model) {
      return ofParts(value, model);
    } else if (way == Family.IDENTITY || way == Family.ENUM) {
      hash = System.identityHashCode(value);
    } else if (way == Family.JAVA || way instanceof TypeAdapter) {
      Object key = run.adapters().ask(run.model(value), Capability.KEY, value);
      if (key == null) {
        return Family.UNHASHED;
      }
      hash = key.hashCode();
      // The JDK's scalars share their keys with their kin, as Date does with Instant.
      return way instanceof StandardScalar ? key.getClass() : way;
    }
    return way;
  }

  private Object ofNumber(Number number) {
    asFloats |=
        number instanceof Float || (number instanceof DecimalLiteral literal && !literal.isShort());
    if (asFloats) {
      hash = Float.hashCode((float) number.doubleValue() + 0f);
      // Rounding to a double first could round such a number to another float.
      boolean huge = Numbers.isExact(number) && !(number instanceof BigDecimal);
      return huge && number.floatValue() != (float) number.doubleValue()
          ? Family.UNHASHED
          : Family.PLAIN;
    }
    Number canonical = Numbers.canonical(number);
    hash = canonical instanceof Long whole ? whole : canonical.hashCode();
    return Family.PLAIN;
  }

  private Object ofParts(Object value, TypeModel model) {
    var families = new ArrayList<Object>();
    families.add(model.kind() == Kind.LIST ? Kind.LIST : model);
    long combined = 0;
    for (Iterator<@Nullable Object> parts = Parts.of(run, value, model); parts.hasNext(); ) {
      Object family = --partsLeft < 0 ? Family.UNHASHED : classify(parts.next());
      if (family == Family.UNHASHED) {
        return family;
      }
      families.add(family);
      combined = combined * 0x9E3779B97F4A7C15L + hash;
    }
    hash = combined;
    return families;
  }

  private static Object wayOf(TypeModel model) {
    if (model.has(Capability.EQUAL)) {
      return ofAdapters(model);
    }
    return switch (model.kind()) {
      case MISSING, ERROR -> Family.NOTHING;
      case OBJECT -> Family.IDENTITY;
      case ENUM -> Family.ENUM;
      case LIST -> model;
      case STRUCT -> Parts.isWhole(model) ? Family.UNHASHED : model;
      default -> Family.UNHASHED;
    };
  }

  /** A key is trusted only if it comes from whoever decides equality. */
  private static Object ofAdapters(TypeModel model) {
    List<TypeAdapter<Object>> judges = model.adapters(Capability.EQUAL);
    TypeAdapter<Object> judge = judges.get(0);
    if (!model.has(Capability.KEY) || model.adapters(Capability.KEY).get(0) != judge) {
      return Family.UNHASHED;
    } else if (judge instanceof StandardScalar) {
      return judge;
    } else if (judges.size() > 1) {
      return Family.UNHASHED;
    } else if (JavaValues.isEquality(judge)) {
      return overrides(model.type(), Object.class, "hashCode") ? Family.JAVA : Family.UNHASHED;
    }
    // A scalar's default key is its text, which need not agree with an order of its own.
    boolean keyedByText =
        judge instanceof ScalarAdapter && !overrides(judge.getClass(), ScalarAdapter.class, "key");
    return keyedByText
            && overrides(judge.getClass(), ScalarAdapter.class, "order", "compare", "equal")
        ? Family.UNHASHED
        : judge;
  }

  private static boolean overrides(Class<?> type, Class<?> base, String... names) {
    try {
      for (Class<?> own = type; own != null && own != base; own = own.getSuperclass()) {
        for (Method method : own.getDeclaredMethods()) {
          if (Arrays.asList(names).contains(method.getName())) {
            return true;
          }
        }
      }
    } catch (LinkageError absentLibrary) {
      return false;
    }
    return false;
  }

  /** Whether two values of these families can be equal at all. */
  static boolean mayBeEqual(Object one, Object other) {
    if (one == Family.NOTHING || other == Family.NOTHING) {
      return false;
    } else if (one == Family.NULL || other == Family.NULL) {
      return one == other;
    } else if (one instanceof List<?> parts && other instanceof List<?> others) {
      boolean possible = parts.size() == others.size() && parts.get(0) == others.get(0);
      for (int i = 1; possible && i < parts.size(); i++) {
        possible = mayBeEqual(parts.get(i), others.get(i));
      }
      return possible;
    }
    return !((one == Family.PLAIN && isNoLiteral(other))
        || (other == Family.PLAIN && isNoLiteral(one)));
  }

  /** Whether no text, number or bool can stand for a value of the family. */
  private static boolean isNoLiteral(Object family) {
    return family == Family.IDENTITY || family == Family.JAVA || family instanceof List;
  }
}
