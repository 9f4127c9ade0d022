package org.rql4j.internal.mutate;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Reads;
import org.rql4j.result.ErrorValue;

/**
 * Records what a value is now, in a form that {@code equals} compares exactly: with no tolerance,
 * through lists, maps and structs, and objects by identity. No application method is called for it
 * but getters.
 */
final class Fingerprint {
  private static final int MAX_DEPTH = 16;
  private static final int MAX_PARTS = 1_000_000;

  // A change holds two fingerprints of a value, and only the first is made within the budgets.
  private static final int BYTES_PER_PART = 48;
  private static final int BYTES_PER_LIST = 200;

  private final Run run;
  private final boolean byReference;
  private int parts;

  private Fingerprint(Run run, boolean byReference) {
    this.run = run;
    this.byReference = byReference;
  }

  /** With {@code copied}, an object's identity says nothing, so its members are recorded. */
  static @Nullable Object of(Run run, @Nullable Object raw, boolean copied) {
    return raw == null || isPlain(raw) ? raw : new Fingerprint(run, false).print(raw, copied, 0);
  }

  /** A fingerprint that keeps no object alive. */
  static @Nullable Object detached(Run run, @Nullable Object value) {
    return new Fingerprint(run, true).print(value, false, 0);
  }

  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Boolean
        || value instanceof Missing
        || value instanceof ErrorValue
        || (Numbers.isNumber(value) && !(value instanceof DecimalLiteral));
  }

  private @Nullable Object print(@Nullable Object raw, boolean copied, int depth) {
    if (raw == null || isPlain(raw)) {
      return raw;
    } else if (raw instanceof DecimalLiteral literal) {
      return literal.digits();
    } else if (depth > MAX_DEPTH || parts > MAX_PARTS) {
      // What is too deep or too large to look into has at least to be the same instance.
      return identity(raw);
    }
    run.meter().tick();
    Object value = run.enter(raw);
    if (value == null || value instanceof ErrorValue) {
      // It is empty, destroyed, masked or not loaded.
      TypeModel model = run.model(raw);
      if (model.wrapper() != null) {
        return print(model.wrapper().content(raw), copied, depth + 1);
      }
      return model.kind() == Kind.SCALAR ? run.adapters().text(model, raw) : identity(raw);
    }
    return isPlain(value) ? value : printEntered(value, copied, depth + 1);
  }

  private @Nullable Object printEntered(Object value, boolean copied, int depth) {
    TypeModel model = run.model(value);
    return switch (model.kind()) {
      case ENUM -> ((Enum<?>) value).name();
      case SCALAR -> run.adapters().text(model, value);
      case ROW -> all(((Row) value).cells(), depth);
      case ENTRY -> all(Arrays.asList(((MapEntry) value).key(), ((MapEntry) value).value()), depth);
      case MAP -> entries((Map<?, ?>) value, depth);
      case LIST -> elements(value, depth);
      default ->
          copied || model.kind() == Kind.STRUCT ? members(value, model, depth) : identity(value);
    };
  }

  private Object elements(Object list, int depth) {
    if (list instanceof Collection<?> collection) {
      List<@Nullable Object> prints = all(collection, depth);
      return list instanceof Set ? new HashSet<>(prints) : prints;
    } else if (!list.getClass().isArray()) {
      return identity(list);
    }
    return all(
        new AbstractList<@Nullable Object>() {
          @Override
          public @Nullable Object get(int index) {
            return Array.get(list, index);
          }

          @Override
          public int size() {
            return Array.getLength(list);
          }
        },
        depth);
  }

  private Object entries(Map<?, ?> map, int depth) {
    var prints = new HashSet<List<@Nullable Object>>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      prints.add(all(Arrays.asList(entry.getKey(), entry.getValue()), depth));
    }
    return prints;
  }

  private Object members(Object owner, TypeModel model, int depth) {
    var values = new ArrayList<@Nullable Object>(List.of(model.name()));
    for (Member member : model.members().implicit()) {
      try {
        values.add(Reads.isPart(model, member) ? member.readRaw(owner) : null);
      } catch (Throwable unreadable) {
        values.add(Missing.VALUE);
      }
    }
    // A tuple without members shows its state only in its encoding.
    values.add(values.size() == 1 ? run.kernel().encode(owner) : null);
    return all(values, depth);
  }

  private List<@Nullable Object> all(Collection<?> values, int depth) {
    run.meter().build(BYTES_PER_LIST);
    var prints = new ArrayList<@Nullable Object>();
    for (Iterator<?> each = values.iterator(); each.hasNext() && ++parts <= MAX_PARTS; ) {
      run.meter().build(BYTES_PER_PART);
      prints.add(print(each.next(), false, depth));
    }
    return prints;
  }

  private Object identity(Object object) {
    boolean named = byReference || run.model(object).has(Capability.RESOLVE);
    return named ? Optional.of(References.of(run, object)) : new Instance(object);
  }

  private record Instance(Object object) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Instance that && that.object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }
}
