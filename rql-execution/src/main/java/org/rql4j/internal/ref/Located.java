package org.rql4j.internal.ref;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.KeyLookup;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;
import org.rql4j.internal.value.SourceValues;
import org.rql4j.module.Source;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** A value that can be reached from a source right now, and the trail that leads to it. */
record Located(Object value, Trail trail) {
  private static final Set<Kind> SCALARS = Set.of(Kind.BOOL, Kind.NUMBER, Kind.STRING, Kind.SCALAR);

  /** The value of a source; null if it has none, cannot be read, or can lead to no object. */
  static @Nullable Located of(Run run, Source source) {
    try {
      Object value = holdsOnlyScalars(run, source) ? null : SourceValues.read(run, source);
      return value == null ? null : new Located(value, Trail.from(source.name()));
    } catch (RqlException unreadable) {
      return null;
    }
  }

  /**
   * Reading a source may be costly, and is in vain if it declares a record of figures and texts.
   */
  private static boolean holdsOnlyScalars(Run run, Source source) {
    Class<?> type = source.type();
    if (type == null || !type.isRecord()) {
      return false;
    }
    TypeModel model = run.models().of(type);
    return model.kind() == Kind.STRUCT
        && model.members().all().stream()
            .map(member -> Generics.raw(member.type()))
            .allMatch(raw -> raw.isPrimitive() || SCALARS.contains(run.models().of(raw).kind()));
  }

  /** Follows a trail for as far as it still goes. It reads only what a search would. */
  static @Nullable Located along(Run run, Trail trail) {
    List<Object> steps = trail.steps();
    Located spot = of(run, requireNonNull(run.host().sources().get((String) steps.get(0))));
    try {
      for (int i = 1; spot != null && i < steps.size(); i++) {
        Object next = step(run, spot.value, steps.get(i));
        if (next == null || run.kind(next).isNonValue()) {
          break;
        }
        spot = new Located(next, spot.trail.then(steps.get(i)));
      }
    } catch (RqlException e) {
      if (e.diagnostic().code() != Code.GETTER_THREW) {
        throw e;
      }
    }
    return spot;
  }

  private static @Nullable Object step(Run run, Object from, Object step) {
    Kind kind = run.kind(from);
    if (step instanceof Integer position) {
      return kind.isCollection() ? element(run, from, position) : null;
    } else if (step instanceof Trail.Key key) {
      return kind == Kind.MAP ? new KeyLookup(run).get((Map<?, ?>) from, key.key()) : null;
    } else if (from instanceof MapEntry entry) {
      return step == Trail.Side.KEY ? entry.key() : step == Trail.Side.VALUE ? entry.value() : null;
    } else if (step instanceof String name && kind.isComposite()) {
      Member member = run.model(from).members().find(name);
      return member != null && member.isImplicit() ? Reads.quietly(run, member, from) : null;
    }
    return null;
  }

  /** Unlike a query's index, passing over elements here counts as no visit. */
  private static @Nullable Object element(Run run, Object collection, int position) {
    if (collection instanceof Object[]
        || (collection instanceof List && collection instanceof RandomAccess)) {
      return Lists.get(run, collection, position);
    }
    Iterator<@Nullable Object> elements = Lists.iterator(run, collection);
    for (int i = 0; i < position && elements.hasNext(); i++) {
      run.meter().tick();
      elements.next();
    }
    return elements.hasNext() ? elements.next() : null;
  }
}
