package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Times;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/** {@code == != < <= > >=}. */
public final class Comparison extends Condition {
  private final Operator operator;
  private final Node left;
  private final Node right;
  private final boolean mayBeNumbers;
  private final boolean literalFirst;
  private boolean hasSoughtShortcut;
  private boolean explained;

  Comparison(Run run, Expr expr, Operator operator, Node left, Node right) {
    super(run, expr);
    this.operator = operator;
    this.left = left;
    this.right = right;
    mayBeNumbers = mayBeNumber(left) && mayBeNumber(right);
    literalFirst = left instanceof Constant && !(right instanceof Constant);
    if (right instanceof Constant literal) {
      shortcut = ComparisonShortcuts.of(operator, literal.value());
    }
  }

  private static boolean mayBeNumber(Node operand) {
    return !(operand instanceof Constant) || operand.form != Form.BOXED;
  }

  public Operator operator() {
    return operator;
  }

  /** False if a side is a literal that is no unboxed number. */
  public boolean mayBeNumbers() {
    return mayBeNumbers;
  }

  /** Whether the shortcut takes the right side. */
  public boolean hasLiteralFirst() {
    return literalFirst;
  }

  public Node left() {
    return left;
  }

  public Node right() {
    return right;
  }

  @Override
  public int test(@Nullable Object item) {
    if (!mayBeNumbers) {
      Object a = left.eval(item);
      return testValues(a, right instanceof Constant literal ? literal.value() : right.eval(item));
    }
    double a = left.number(item);
    double b = right instanceof Constant literal ? literal.number(item) : right.number(item);
    if (left.form == Form.BOXED || right.form == Form.BOXED) {
      return testValues(left.box(a), right.box(b));
    }
    return Truth.of(Numbers.holds(operator, left.form, a, right.form, b));
  }

  private int testValues(@Nullable Object a, @Nullable Object b) {
    int truth = shortcut.test(literalFirst ? b : a);
    return truth != Shortcut.NO_ANSWER ? truth : byRule(a, b);
  }

  /** The test, for values that the shortcut has no answer to. */
  public int byRule(@Nullable Object a, @Nullable Object b) {
    boolean equality = isEquality(operator);
    if (a == Missing.VALUE) {
      return Truth.UNKNOWN;
    } else if (a instanceof Long first && b instanceof Long second) {
      return Ordering.holds(operator, Long.compare(first, second));
    }
    met(a, b);
    int truth = equality ? equal(a, b) : Ordering.holds(operator, Ordering.compare(run, a, b));
    if (truth == Truth.UNKNOWN) {
      explainUnknown(Row.unwrap(a), Row.unwrap(b));
    }
    if (a != null && b != null && (literalFirst || right instanceof Constant)) {
      learn(a, b, truth);
    }
    return truth;
  }

  private void explainUnknown(@Nullable Object a, @Nullable Object b) {
    try {
      Times.requireSameKind(a, b);
    } catch (RqlException e) {
      throw new RqlException(e.diagnostic().withSpan(run.spanOf(expr())));
    }
    if (watcher != null
        && !explained
        && (a instanceof ErrorValue ? a : b) instanceof ErrorValue error
        && error.code() == Code.TYPE_MISMATCH
        && error.note() != null) {
      explained = true;
      Expr side = (error == a ? left : right).expr();
      run.warn(
          Code.TYPE_MISMATCH,
          "`" + Texts.shortened(Unparser.of(side)) + "` gives an error, which never matches",
          error.note(),
          side);
    }
  }

  private int equal(@Nullable Object a, @Nullable Object b) {
    int equal = Equality.equal(run, a, b);
    return operator == Operator.EQ ? equal : Truth.not(equal);
  }

  private void learn(Object a, Object b, int truth) {
    if ((literalFirst ? b : a) instanceof Enum<?> entry) {
      shortcut = EnumMemo.adding(shortcut, entry, truth);
    } else if (!hasSoughtShortcut && !literalFirst && truth != Truth.UNKNOWN) {
      hasSoughtShortcut = true;
      Shortcut found = ComparisonShortcuts.like(run, a, operator, b);
      shortcut = found != null ? found : shortcut;
    }
  }

  static boolean isEquality(Operator operator) {
    return operator == Operator.EQ || operator == Operator.NE;
  }
}
