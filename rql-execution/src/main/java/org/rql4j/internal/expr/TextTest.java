package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Needle;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Operator;

/** {@code contains}, {@code starts-with} and {@code ends-with}. */
public final class TextTest extends Condition {
  private final Operator operator;
  private final Node left;
  private final Node right;
  private final Meter meter;
  private Needle needle;

  TextTest(Run run, Expr expr, Operator operator, Node left, Node right) {
    super(run, expr);
    this.operator = operator;
    this.left = left;
    this.right = right;
    this.meter = run.meter();
    needle = new Needle(right instanceof Constant c && c.value() instanceof String s ? s : "");
  }

  public Node left() {
    return left;
  }

  public Node right() {
    return right;
  }

  @Override
  public int test(@Nullable Object item) {
    return testValues(left.eval(item), right.eval(item));
  }

  /** The test, once both sides have been evaluated. */
  public int testValues(@Nullable Object subject, @Nullable Object sought) {
    String text = Texts.of(run, subject);
    if (text == null) {
      met(subject, sought);
      return operator == Operator.CONTAINS
          ? Equality.contains(run, subject, sought)
          : Truth.UNKNOWN;
    }
    if (sought != needle.text()) {
      String part = Texts.of(run, sought);
      if (part == null) {
        met(subject, sought);
        return Truth.UNKNOWN;
      }
      needle = new Needle(part);
    }
    if (operator == Operator.CONTAINS) {
      return Truth.of(needle.isIn(text, meter));
    }
    return Truth.of(operator == Operator.STARTS_WITH ? needle.starts(text) : needle.ends(text));
  }
}
