package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.plan.Segment;
import org.rql4j.result.Code;

/** One place where a query reads a name, and what came of it. */
public final class NameUse {
  private static final int MAX_TYPES = 16;

  private final Segment.Member segment;
  private final boolean bare;
  private final @Nullable KeyUse asKey;
  final boolean insideHas;
  boolean found;
  boolean readFromMap;
  List<TypeModel> missedOn = List.of();
  @Nullable List<String> missedColumns;
  boolean missedOnGroup;

  NameUse(Segment.Member segment, boolean bare, boolean insideHas, @Nullable KeyUse asKey) {
    this.asKey = asKey;
    this.segment = segment;
    this.bare = bare;
    this.insideHas = insideHas;
  }

  public String name() {
    return segment.name();
  }

  Segment.Member segment() {
    return segment;
  }

  /** Whether it is the first name of a path from the current item. */
  public boolean isBare() {
    return bare;
  }

  public void found() {
    found = true;
    if (asKey != null) {
      asKey.present = true;
    }
  }

  /** A map answers to any name, so nothing says which names its items can have. */
  public void foundInMap(Map<?, ?> map, @Nullable Object value) {
    found = readFromMap = true;
    if (asKey != null) {
      asKey.lookedUp(map, value);
    }
  }

  public void missedOn(TypeModel model) {
    if (!found && missedOn.size() < MAX_TYPES && !missedOn.contains(model)) {
      missedOn = new ArrayList<>(missedOn);
      missedOn.add(model);
    }
  }

  public void missedOn(Row row) {
    missedColumns = row.columns();
    missedOnGroup = row.isGroup();
  }

  boolean wasTried() {
    return missedColumns != null || !missedOn.isEmpty();
  }

  public void warnMasked(Run run) {
    warnMasked(run, name(), segment);
  }

  /** Warns, once for each name, that a value was withheld. */
  public static void warnMasked(Run run, String name, Object node) {
    if (run.warnings().isFirst(Code.PERMISSION_DENIED, name)) {
      run.warn(
          Code.PERMISSION_DENIED,
          "'" + name + "' holds a secret and is masked",
          "only the host can reveal it",
          node);
    }
  }
}
