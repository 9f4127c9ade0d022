package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Operator;

/** {@code == != < <= > >=}. */
public final class Comparison extends Condition {
  private final Operator operator;
  private final Node left;
  private final Node right;
  private final boolean equality;
  private final boolean mayBeNumbers;
  private @Nullable EnumMemo enums;

  Comparison(Run run, Expr expr, Operator operator, Node left, Node right) {
    super(run, expr);
    this.operator = operator;
    this.left = left;
    this.right = right;
    equality = operator == Operator.EQ || operator == Operator.NE;
    mayBeNumbers = mayBeNumber(left) && mayBeNumber(right);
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

  public Node left() {
    return left;
  }

  public Node right() {
    return right;
  }

  @Override
  public int test(@Nullable Object item) {
    if (!mayBeNumbers) {
      return testValues(left.eval(item), right.eval(item));
    }
    double a = left.number(item);
    double b = right.number(item);
    if (left.form == Form.BOXED || right.form == Form.BOXED) {
      return testValues(left.box(a), right.box(b));
    }
    return Truth.of(Numbers.holds(operator, left.form, a, right.form, b));
  }

  /** The test, once both sides have been evaluated. */
  public int testValues(@Nullable Object a, @Nullable Object b) {
    if (a == Missing.VALUE) {
      return Truth.UNKNOWN;
    } else if (equality && a instanceof Boolean first && b instanceof Boolean second) {
      return Truth.of(first.equals(second) == (operator == Operator.EQ));
    } else if (equality && a instanceof String first && b instanceof String second) {
      return Truth.of(first.equals(second) == (operator == Operator.EQ));
    } else if (a instanceof Long first && b instanceof Long second) {
      return Ordering.holds(operator, Long.compare(first, second));
    } else if (a instanceof Enum<?> entry && right instanceof Constant) {
      return testEnum(entry, a, b);
    } else if (b instanceof Enum<?> entry && left instanceof Constant) {
      return testEnum(entry, a, b);
    }
    return byRule(a, b);
  }

  private int testEnum(Enum<?> entry, @Nullable Object a, @Nullable Object b) {
    if (enums == null) {
      enums = new EnumMemo();
    }
    int known = enums.get(entry);
    return known != EnumMemo.UNSEEN ? known : enums.put(entry, byRule(a, b));
  }

  private int byRule(@Nullable Object a, @Nullable Object b) {
    met(a, b);
    if (!equality) {
      return Ordering.holds(operator, Ordering.compare(run, a, b));
    }
    int equal = Equality.equal(run, a, b);
    return operator == Operator.EQ ? equal : Truth.not(equal);
  }
}
