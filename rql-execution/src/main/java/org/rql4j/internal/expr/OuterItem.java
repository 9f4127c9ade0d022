package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.result.Code;

/** {@code $outer}, or several of them in a row. */
final class OuterItem extends Node {
  final Frame frame;

  /** Past the outermost subquery, {@code $outer} goes on to the items around collection methods. */
  private final @Nullable Scope scope;

  /** How many segments of the path it stands for. */
  final int length;

  private final boolean last;

  private OuterItem(Run run, Expr.Path path, Frame frame, @Nullable Scope scope, int length) {
    super(run, path);
    this.frame = frame;
    this.scope = scope;
    this.length = length;
    this.last = length == path.segments().size();
  }

  /**
   * The start of the path, seen from the subquery of this frame; null if that is no {@code $outer}.
   */
  static @Nullable OuterItem of(Run run, Expr.Path path, Frame innermost) {
    if (innermost.depth == 0 || !isOuter(path, 0)) {
      return null;
    }
    Frame frame = innermost;
    Scope scope = null;
    int length = 1;
    for (; isOuter(path, length); length++) {
      if (frame.depth > 1) {
        frame = requireNonNull(frame.outer);
        continue;
      }
      scope = scope == null ? frame.scopeAround : scope.outer;
      if (scope == null) {
        throw run.failure(
            Code.UNKNOWN_META,
            "this $outer goes past the outermost item",
            "write one $outer for each subquery that lies between here and the item",
            path.segments().get(length));
      }
    }
    return new OuterItem(run, path, frame, scope, length);
  }

  private static boolean isOuter(Expr.Path path, int position) {
    return position < path.segments().size()
        && path.segments().get(position) instanceof Segment.Meta meta
        && meta.name().equalsIgnoreCase("outer");
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    Object outer = scope == null ? frame.outerItem : scope.item;
    return last ? Row.withoutJoins(outer) : outer;
  }
}
