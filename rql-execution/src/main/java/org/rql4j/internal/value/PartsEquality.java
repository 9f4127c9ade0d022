package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;

/** Compares two values part by part. It keeps its own stack, as records may nest to any depth. */
final class PartsEquality {
  private static final int MAX_LIST_DEPTH = 32;
  private static final int MAX_STRUCT_DEPTH = 8;
  private static final int UNTRACKED_RECORDS = 32;

  private final Run run;
  private @Nullable Level top;
  private int records;
  private @Nullable IdentityHashMap<Object, Set<Object>> comparedRecords;

  /** The depths count from the nearest record. */
  private record Level(
      @Nullable Level outer,
      Object left,
      Object right,
      Iterator<@Nullable Object> leftParts,
      Iterator<@Nullable Object> rightParts,
      int listDepth,
      int structDepth,
      boolean inRecord) {}

  PartsEquality(Run run) {
    this.run = run;
  }

  int compare(Object left, Object right) {
    int outcome = descend(left, right);
    for (Level level = top; level != null; level = top) {
      run.meter().tick();
      boolean more = level.leftParts.hasNext();
      if (more != level.rightParts.hasNext()) {
        return Truth.FALSE;
      } else if (!more) {
        top = level.outer;
        continue;
      }
      Object a = level.leftParts.next();
      Object b = level.rightParts.next();
      int truth = Equality.shallow(run, a, b, level.inRecord);
      if (truth == Equality.BY_PARTS) {
        truth = descend(requireNonNull(a), requireNonNull(b));
      }
      if (truth == Truth.FALSE) {
        return truth;
      } else if (truth == Truth.UNKNOWN) {
        outcome = truth;
      }
    }
    return outcome;
  }

  /** Puts the pair's parts on the stack and is true for now, or is unknown past a limit. */
  private int descend(Object left, Object right) {
    TypeModel model = run.model(left);
    Level outer = top;
    int listDepth = outer == null ? 0 : outer.listDepth;
    int structDepth = outer == null ? 0 : outer.structDepth;
    boolean record = model.kind() == Kind.STRUCT && model.type().isRecord();
    if (record) {
      if (isComparedAlready(left, right)) {
        return Truth.TRUE;
      }
      listDepth = structDepth = 0;
    } else if (model.kind() == Kind.STRUCT
        ? ++structDepth > MAX_STRUCT_DEPTH
        : ++listDepth > MAX_LIST_DEPTH || isInsideItself(left, right)) {
      return Truth.UNKNOWN;
    }
    top =
        new Level(
            outer,
            left,
            right,
            Parts.of(run, left, model),
            Parts.of(run, right, run.model(right)),
            listDepth,
            structDepth,
            record || (outer != null && outer.inRecord));
    return Truth.TRUE;
  }

  private boolean isInsideItself(Object left, Object right) {
    for (Level level = top; level != null && level.listDepth > 0; level = level.outer) {
      if (level.left == left && level.right == right) {
        return true;
      }
    }
    return false;
  }

  /** Ends cycles, and the blow-up of records that share their parts. */
  private boolean isComparedAlready(Object left, Object right) {
    if (++records <= UNTRACKED_RECORDS) {
      return false;
    }
    if (comparedRecords == null) {
      comparedRecords = new IdentityHashMap<>();
    }
    run.meter().build(256);
    return !comparedRecords
        .computeIfAbsent(left, first -> Collections.newSetFromMap(new IdentityHashMap<>(1)))
        .add(right);
  }
}
