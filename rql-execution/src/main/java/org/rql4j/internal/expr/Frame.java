package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Place;

/**
 * One pipeline among those that lie inside one another: the statement's own at depth 0, and each
 * subquery one deeper than the pipeline that it is written in.
 *
 * <p>What an expression depends on is a set of bits, two for each depth: one for that pipeline's
 * item, and one for the candidate of its {@code join}.
 */
public final class Frame {
  final @Nullable Frame outer;
  final int depth;

  /** The stage, and the collection method if any, in which the subquery is written. */
  final StageInput stageAround;

  final @Nullable Scope scopeAround;

  /** Set while the condition of a join is bound. */
  @Nullable Candidate candidate;

  /** The value of {@code $outer}. */
  @Nullable Object outerItem;

  @Nullable Place outerPlace;
  private int outerPosition;
  private long runs;

  Frame(@Nullable Frame outer, StageInput stageAround, @Nullable Scope scopeAround) {
    this.outer = outer;
    this.depth = outer == null ? 0 : outer.depth + 1;
    this.stageAround = stageAround;
    this.scopeAround = scopeAround;
  }

  public int itemBit() {
    return 1 << (2 * depth);
  }

  public int candidateBit() {
    return itemBit() << 1;
  }

  /** The part of these dependencies that lies outside this pipeline. */
  public int outside(int dependencies) {
    return dependencies & (itemBit() - 1);
  }

  /**
   * The frame for one run of which a value with these dependencies stays the same; null if it
   * depends on this pipeline's item.
   */
  public @Nullable Frame holding(int dependencies) {
    if (outside(dependencies) != dependencies) {
      return null;
    }
    Frame further = outer == null ? null : outer.holding(dependencies);
    return further != null ? further : this;
  }

  /** How often the subquery has started. */
  public long runs() {
    return runs;
  }

  /** Starts a run of the subquery for an item. */
  public void enter(@Nullable Object item, Cursor cursor) {
    runs++;
    outerItem = item;
    outerPlace = cursor.place;
    outerPosition = cursor.position;
  }

  public void leave(Cursor cursor) {
    cursor.place = outerPlace;
    cursor.position = outerPosition;
  }
}
