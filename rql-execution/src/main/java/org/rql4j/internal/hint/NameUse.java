package org.rql4j.internal.hint;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;

/** One place where a query reads a name, and what came of it. */
public final class NameUse {
  private final List<Segment> path;
  private final int position;
  private final Segment.Member segment;
  private final boolean bare;
  private final @Nullable KeyUse asKey;
  final boolean insideHas;
  boolean found;
  boolean readFromMap;

  /** Whether a value had the name. Unlike {@code found}, a map without that key does not count. */
  boolean present;

  /** Whether a subquery or a join starts with the name. */
  boolean startsPipeline;

  /** For a bare name in a subquery: whether the item around the subquery has it. */
  public @Nullable BooleanSupplier isOnOuterItem;

  /** The collection method that is called on the name's path, if any. */
  Expr.@Nullable Call method;

  List<TypeModel> missedOn = List.of();
  @Nullable List<String> missedColumns;
  boolean missedOnGroup;
  @Nullable Map<?, ?> missedIn;

  NameUse(
      List<Segment> path, int position, boolean bare, boolean insideHas, @Nullable KeyUse asKey) {
    this.asKey = asKey;
    this.path = path;
    this.position = position;
    this.segment = (Segment.Member) path.get(position);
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
    found = present = true;
    if (asKey != null) {
      asKey.present = true;
    }
  }

  /** A map answers to any name, so nothing says which names its items can have. */
  public void foundInMap(Map<?, ?> map, @Nullable Object value) {
    found = readFromMap = true;
    present |= !(value instanceof Missing);
    if (asKey != null) {
      asKey.lookedUp(map, value);
    }
  }

  public void missedOn(TypeModel model) {
    if (!found && !missedOn.contains(model)) {
      missedOn = TypeUse.plus(missedOn, model);
    }
  }

  public void missedOn(Row row) {
    missedColumns = row.columns();
    missedOnGroup = row.isGroup();
  }

  /** Notes a map whose keys are of a type that the name cannot become. */
  public void missedIn(Map<?, ?> map) {
    missedIn = map;
  }

  /** Whether the name seems to have been meant for the item around its subquery. */
  boolean lacksOuter() {
    return isOnOuterItem != null && isOnOuterItem.getAsBoolean();
  }

  public void startsPipeline() {
    startsPipeline = true;
  }

  public void receives(Expr.Call call) {
    method = call;
  }

  /** The whole path that the name is a part of. */
  List<Segment> path() {
    return path;
  }

  /** The path up to the name; empty if the name comes first. */
  String before() {
    return textOf(path.subList(0, position));
  }

  /** The path after the name; empty if the name comes last. */
  String after() {
    return textOf(path.subList(position + 1, path.size()));
  }

  /** The next name in the path, if there is one. */
  @Nullable String next() {
    return position + 1 < path.size() && path.get(position + 1) instanceof Segment.Member next
        ? next.name()
        : null;
  }

  private static String textOf(List<Segment> segments) {
    return segments.isEmpty() ? "" : Unparser.of(new Expr.Path(null, segments));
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
