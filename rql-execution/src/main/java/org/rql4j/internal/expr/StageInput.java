package org.rql4j.internal.expr;

/** What the expressions of one stage can know about the stream that enters it. */
public final class StageInput {
  /** How a stage uses its expressions. */
  public enum Role {
    /** There is no current item. */
    SOURCE,
    /** Their values only decide which items pass, or in what order. */
    FILTER,
    /** Their values may end up in the result. */
    PROJECTION,
    /** They are the values or arguments of a change. */
    CHANGE
  }

  /** The value of {@code $index}. The stage has to keep it only if {@link #isIndexed}. */
  public long index = -1;

  /** The value of {@code $count}, which {@code set} and {@code call} provide. */
  public long count;

  private final Role role;
  boolean indexed;

  StageInput(Role role) {
    this.role = role;
  }

  public boolean isIndexed() {
    return indexed;
  }

  boolean hasItem() {
    return role != Role.SOURCE;
  }

  boolean isCounted() {
    return role == Role.CHANGE;
  }

  boolean isShown() {
    return role != Role.FILTER;
  }
}
