package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.NumberText;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.ErrorValue;

/** The keys of {@code distinct} and {@code group-by}: objects fit for a hash map. */
public final class Keys {
  private static final int MAX_LIST_DEPTH = 32;
  private static final int MAX_STRUCT_DEPTH = 2;
  private static final int UNTRACKED_DEPTH = 16;

  private enum Token {
    NOTHING,
    OPEN,
    CLOSE
  }

  private final Run run;
  private final List<Object> tokens = new ArrayList<>();
  private @Nullable Level top;
  private @Nullable Set<Object> deepRecords;

  /** The list and struct depths count from the nearest record. */
  private record Level(
      @Nullable Level outer,
      Object value,
      Iterator<@Nullable Object> parts,
      int depth,
      int listDepth,
      int structDepth) {}

  private Keys(Run run) {
    this.run = run;
  }

  /** Equal for values that belong in one group. */
  public static Object of(Run run, @Nullable Object value) {
    Object whole = whole(run, Row.unwrap(value), false);
    if (whole != null) {
      return whole;
    }
    Object composite = requireNonNull(Row.unwrap(value));
    TypeModel model = run.model(composite);
    return model.isFlat() ? ofFlat(run, composite, model) : new Keys(run).flatten(composite);
  }

  /** The one key of several values. */
  public static Object ofAll(Run run, @Nullable Object[] values) {
    var parts = new Object[values.length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = of(run, values[i]);
    }
    return new Tuple(null, parts);
  }

  private static Object ofFlat(Run run, Object record, TypeModel model) {
    List<Member> members = model.members().implicit();
    var parts = new Object[members.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = requireNonNull(whole(run, Reads.read(run, members.get(i), record), true));
    }
    run.meter().build(32L * parts.length);
    return new Tuple(model, parts);
  }

  /** The key of a value that has no parts; null for any other. */
  private static @Nullable Object whole(Run run, @Nullable Object value, boolean rounded) {
    if (value == null) {
      return Token.NOTHING;
    } else if (value instanceof String || value instanceof Long || value instanceof Boolean) {
      return value;
    } else if (value instanceof Integer small) {
      return (long) small;
    }
    TypeModel model = run.model(value);
    Object adapted = run.adapters().ask(model, Capability.KEY, value);
    if (adapted != null) {
      return new Adapted(adapted);
    }
    return switch (model.kind()) {
      case NULL, MISSING -> Token.NOTHING;
      case BOOL, STRING, ENUM -> value;
      case ERROR -> ((ErrorValue) value).code();
      case NUMBER -> Numbers.canonical(rounded ? round((Number) value) : (Number) value);
      case OBJECT, SCALAR -> new Identity(value);
      case STRUCT -> Parts.isWhole(model) ? value : null;
      case LIST, MAP, ENTRY, ROW -> null;
    };
  }

  /** Inside a struct, numbers that print alike fall together. */
  private static Number round(Number number) {
    boolean single = number instanceof Float;
    if (!(single || number instanceof Double) || !Numbers.isFinite(number)) {
      return number;
    }
    double value = Numbers.toDouble(number);
    return Math.abs(value) < (single ? 1e-6 : 1e-9)
        ? 0.0
        : NumberText.roundSignificant(value, single ? 6 : 12);
  }

  /** A flat list of tokens, so that neither building nor comparing a key recurses. */
  private Object flatten(Object value) {
    descend(value);
    for (Level level = top; level != null; level = top) {
      run.meter().tick();
      run.meter().build(32);
      if (level.parts.hasNext()) {
        Object part = level.parts.next();
        Object whole = whole(run, part, run.kind(level.value) == Kind.STRUCT);
        if (whole != null) {
          tokens.add(whole);
        } else {
          descend(requireNonNull(part));
        }
      } else {
        tokens.add(Token.CLOSE);
        if (deepRecords != null) {
          deepRecords.remove(level.value);
        }
        top = level.outer;
      }
    }
    return tokens;
  }

  private void descend(Object value) {
    TypeModel model = run.model(value);
    Level outer = top;
    int depth = outer == null ? 0 : outer.depth + 1;
    int listDepth = outer == null ? 0 : outer.listDepth;
    int structDepth = outer == null ? 0 : outer.structDepth;
    boolean struct = model.kind() == Kind.STRUCT;
    tokens.add(struct ? model : Token.OPEN);
    boolean cut;
    if (struct && model.type().isRecord()) {
      listDepth = structDepth = 0;
      cut = depth > UNTRACKED_DEPTH && !deepRecords().add(value);
    } else if (struct) {
      if (++structDepth > MAX_STRUCT_DEPTH) {
        return;
      }
      cut = false;
    } else {
      cut = ++listDepth > MAX_LIST_DEPTH || isInsideItself(value);
    }
    if (cut) {
      tokens.add(new Identity(value));
    } else {
      top = new Level(outer, value, Parts.of(run, value, model), depth, listDepth, structDepth);
    }
  }

  private Set<Object> deepRecords() {
    if (deepRecords == null) {
      deepRecords = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    return deepRecords;
  }

  private boolean isInsideItself(Object value) {
    for (Level level = top; level != null && level.listDepth > 0; level = level.outer) {
      if (level.value == value) {
        return true;
      }
    }
    return false;
  }

  /** The common parts are spelled out, as a call through {@code Object} is slow here. */
  private record Tuple(@Nullable TypeModel type, Object[] parts) {
    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Tuple that) || type != that.type) {
        return false;
      }
      for (int i = 0; i < parts.length; i++) {
        if (parts[i] != that.parts[i] && !parts[i].equals(that.parts[i])) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (Object part : parts) {
        hash =
            92_821 * hash
                + (part instanceof String text
                    ? text.hashCode()
                    : part instanceof Long whole ? whole.hashCode() : part.hashCode());
      }
      return hash;
    }
  }

  /** Keeps an adapter's key apart from a text or number that equals it. */
  private record Adapted(Object key) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Adapted that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }
  }

  private record Identity(Object object) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Identity that && that.object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }
}
