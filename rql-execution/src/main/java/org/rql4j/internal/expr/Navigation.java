package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Accessor;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.value.Form;

/** A path from the current item, which has at least one step, or from another expression. */
public final class Navigation extends Node {
  private final @Nullable Node start;
  private final Step[] steps;
  private final @Nullable Scope scope;
  private final @Nullable MemberStep lastMember;
  private final @Nullable ColumnPath columns;

  /** The {@code scope} is where to look if the first name is missing. */
  Navigation(
      Run run,
      Expr expr,
      @Nullable Node start,
      Step[] steps,
      @Nullable Scope scope,
      @Nullable ColumnPath columns) {
    super(run, expr);
    this.start = start;
    this.steps = steps;
    this.scope = scope;
    this.columns = columns;
    for (int i = 0; i < steps.length; i++) {
      if (i > 0 && steps[i - 1] instanceof MemberStep before) {
        steps[i].previous = before;
      } else if (i == 0 && start == null && steps[i] instanceof KeyStep step) {
        step.startsPath = true;
      }
    }
    if (scope != null) {
      ((MemberStep) steps[0]).looksAround = true;
    }
    lastMember =
        columns == null && steps.length > 0 && steps[steps.length - 1] instanceof MemberStep m
            ? m
            : null;
  }

  /** Whether each list that it gives is declared to hold only strings. */
  boolean givesTexts() {
    return lastMember != null && lastMember.givesTexts();
  }

  public Step[] steps() {
    return steps;
  }

  /** The name that the path starts with, if it is one of the current item. */
  public @Nullable NameUse bareName() {
    return start == null && steps[0] instanceof MemberStep first ? first.use() : null;
  }

  /** Whether it starts at the current item and cannot be the name of a column. */
  public boolean isDirect() {
    return start == null && columns == null;
  }

  /** Whether the items around the current one are asked for a first name that it lacks. */
  public boolean looksAround() {
    return scope != null;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return Missing.settle(find(item));
  }

  /** The outcome before it is settled, in which an absent key differs from null. */
  @Nullable Object find(@Nullable Object item) {
    if (columns != null) {
      Row row = columns.rowFor(start == null ? item : start.eval(item), scope);
      if (row != null) {
        return follow(row.cell(columns.column()), columns.stepsTaken(), steps.length);
      }
    }
    return walk(item, steps.length);
  }

  private @Nullable Object walk(@Nullable Object item, int end) {
    if (start != null) {
      return follow(start.eval(item), 0, end);
    }
    return scope == null ? follow(item, 0, end) : follow(lookAround(item), 1, end);
  }

  /** The outcome of the first step on the item, or else on the nearest one around it. */
  public @Nullable Object lookAround(@Nullable Object item) {
    Object first = steps[0].apply(item);
    for (Scope around = scope; first instanceof Missing && around != null; around = around.outer) {
      Object outer = steps[0].apply(around.item);
      if (!(outer instanceof Missing)) {
        return belongsToElements(around) ? first : outer;
      }
    }
    if (first != Missing.NO_MEMBER) {
      return first;
    }
    Object part = ((MemberStep) steps[0]).ofTime(item);
    for (Scope around = scope; part == Missing.VALUE && around != null; around = around.outer) {
      part = ((MemberStep) steps[0]).ofTime(around.item);
    }
    return part == Missing.VALUE ? first : part;
  }

  /** A name that some element has is the elements' own, so one without it borrows no value. */
  private boolean belongsToElements(Scope outermost) {
    for (Scope inner = scope; inner != null; inner = inner == outermost ? null : inner.outer) {
      if (inner.anyElementHas((MemberStep) steps[0])) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Object follow(@Nullable Object from, int next, int end) {
    Object value = from;
    for (int i = next; i < end; i++) {
      value = steps[i].apply(value);
    }
    return value;
  }

  @Override
  public double number(@Nullable Object item) {
    MemberStep last = lastMember;
    if (last == null) {
      return unbox(eval(item));
    }
    boolean alone = start == null && steps.length == 1;
    Object owner = alone ? item : walk(item, steps.length - 1);
    Member member = last.memberOf(owner);
    if (owner == null || member == null || member.primitive() == Member.Primitive.NONE) {
      return unbox(alone ? eval(item) : Missing.settle(last.apply(owner)));
    }
    try {
      return primitive(member, owner);
    } catch (Throwable thrown) {
      return unbox(last.threw(owner, thrown));
    }
  }

  private double primitive(Member member, Object owner) throws Throwable {
    Accessor accessor = requireNonNull(member.accessor());
    Member.Primitive type = member.primitive();
    if (type == Member.Primitive.LONG) {
      long whole = accessor.getLong(owner);
      form = Form.WHOLE;
      return Form.fits(whole) ? (double) whole : unbox(whole);
    }
    double number = accessor.getDouble(owner);
    form =
        type == Member.Primitive.INT
            ? Form.WHOLE
            : type == Member.Primitive.FLOAT ? Form.FLOAT : Form.DOUBLE;
    return number;
  }
}
