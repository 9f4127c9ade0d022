package org.rql4j.internal.codegen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Views;
import org.rql4j.internal.expr.CollectionMethod;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.stage.Expansion;
import org.rql4j.internal.type.PerClass;
import org.rql4j.internal.value.ListAccess;

/** The classes that each subject of a segment has had, in this run and for earlier code. */
final class Profile {
  /** A class is told by one bit of a {@code long}. */
  static final int MAX_CLASSES = Long.SIZE;

  private static final int SAMPLE = 1_000;

  private final List<List<Class<?>>> classes = new ArrayList<>();
  private final Map<Class<?>, Integer> counts = new HashMap<>();
  private @Nullable Class<?> unloadable;

  Profile(StageSegment segment, @Nullable Profile earlier) {
    unloadable = earlier == null ? null : earlier.unloadable;
    for (Outline.Watched subject : segment.outline.subjects) {
      var met = new ArrayList<>(earlier == null ? List.of() : earlier.classes.get(classes.size()));
      for (ClassCache<?> cache : subject.caches()) {
        for (Class<?> type : cache.classes()) {
          if (met.size() < MAX_CLASSES && !met.contains(type) && isFit(segment, subject, type)) {
            met.add(type);
          }
        }
      }
      classes.add(met);
    }
  }

  /** Notes how common each class is among the items. */
  void sample(Object elements) {
    for (int i = 0; i < Math.min(SAMPLE, ListAccess.size(elements)); i++) {
      Object element = ListAccess.element(elements, i);
      if (element != null) {
        counts.put(element.getClass(), counts.getOrDefault(element.getClass(), 0) + 1);
      }
    }
  }

  /** The code tests for the items' classes in this order. */
  void putCommonFirst() {
    classes.get(0).sort(Comparator.comparingInt(type -> -counts.getOrDefault(type, 0)));
    counts.clear();
  }

  private boolean isFit(StageSegment segment, Outline.Watched subject, Class<?> type) {
    Kind kind = segment.run.models().of(type).kind();
    // The tree looks inside rows, entries and views, so their class tells nothing.
    boolean fit =
        (subject.owner() instanceof CollectionMethod || subject.owner() instanceof Expansion)
            ? kind.isCollection()
            : kind != Kind.ROW && kind != Kind.ENTRY && !kind.isNonValue() && !Views.isView(type);
    if (!fit || PerClass.lifetimeOf(type) == PerClass.Lifetime.LASTING) {
      return fit;
    }
    // Code for classes of two loaders would let each keep the other alive.
    unloadable = unloadable == null && !type.isHidden() ? type : unloadable;
    return unloadable != null
        && !type.isHidden()
        && unloadable.getClassLoader() == type.getClassLoader();
  }

  /** The classes of the segment's subject at this position. */
  List<Class<?>> of(int subject) {
    return classes.get(subject);
  }

  /** One of the classes that may be unloaded, if there are any. They share their loader. */
  @Nullable Class<?> unloadable() {
    return unloadable;
  }

  /** How many classes it has. A later profile has all those of the earlier one. */
  int size() {
    int size = 0;
    for (List<Class<?>> each : classes) {
      size += each.size();
    }
    return size;
  }
}
