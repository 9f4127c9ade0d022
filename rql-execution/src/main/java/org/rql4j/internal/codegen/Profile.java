package org.rql4j.internal.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.expr.ClassCache;
import org.rql4j.internal.expr.CollectionMethod;
import org.rql4j.internal.type.PerClass;

/** The classes that each subject of a segment has had, in this run and for earlier code. */
final class Profile {
  /** A class is told by one bit of a {@code long}. */
  static final int MAX_CLASSES = Long.SIZE;

  private final List<List<Class<?>>> classes = new ArrayList<>();
  private @Nullable Class<?> unloadable;

  Profile(StageSegment segment, @Nullable Profile earlier) {
    unloadable = earlier == null ? null : earlier.unloadable;
    for (StageSegment.Subject subject : segment.subjects) {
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

  private boolean isFit(StageSegment segment, StageSegment.Subject subject, Class<?> type) {
    Kind kind = segment.run.models().of(type).kind();
    boolean fit =
        subject.owner() instanceof CollectionMethod
            ? kind.isCollection()
            : kind == Kind.OBJECT || kind == Kind.STRUCT;
    if (!fit || PerClass.isLasting(type)) {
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

  boolean isEmpty() {
    return classes.stream().allMatch(List::isEmpty);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Profile that && classes.equals(that.classes);
  }

  @Override
  public int hashCode() {
    return classes.hashCode();
  }
}
