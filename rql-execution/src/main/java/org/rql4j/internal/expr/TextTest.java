package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Needle;
import org.rql4j.internal.value.SkipSearch;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Operator;

/** {@code contains}, {@code starts-with} and {@code ends-with}. */
public final class TextTest extends Condition {
  private final Operator operator;
  private final Node left;
  private final Node right;
  private final Meter meter;
  private Needle needle;
  private @Nullable Containment containment;

  TextTest(Run run, Expr expr, Operator operator, Node left, Node right) {
    super(run, expr);
    this.operator = operator;
    this.left = left;
    this.right = right;
    this.meter = run.meter();
    String literal = right instanceof Constant c && c.value() instanceof String s ? s : null;
    needle = new Needle(literal == null ? "" : literal);
    if (literal != null && operator != Operator.CONTAINS) {
      shortcut = new AtEdge(needle, operator == Operator.STARTS_WITH);
    } else if (literal != null) {
      SkipSearch search = SkipSearch.of(needle);
      shortcut = search == null ? shortcut : new Inside(search);
    }
  }

  public Node left() {
    return left;
  }

  public Node right() {
    return right;
  }

  @Override
  public int test(@Nullable Object item) {
    Object subject = left.eval(item);
    int truth = shortcut.test(subject);
    return truth != Shortcut.NO_ANSWER ? truth : byRule(subject, right.eval(item));
  }

  /** The test, for values that the shortcut has no answer to. */
  public int byRule(@Nullable Object subject, @Nullable Object sought) {
    String text = Texts.of(run, subject);
    if (text == null) {
      met(subject, sought);
      if (operator != Operator.CONTAINS) {
        return Truth.UNKNOWN;
      } else if (containment == null) {
        containment = new Containment(run, left, right);
      }
      shortcut = run.kind(subject) == Kind.LIST ? containment : shortcut;
      return containment.contains(subject, sought);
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
      return Truth.of(needle.indexIn(text, 0, meter) >= 0);
    }
    return Truth.of(operator == Operator.STARTS_WITH ? needle.starts(text) : needle.ends(text));
  }

  private static final class Inside extends Shortcut {
    private final SkipSearch search;

    Inside(SkipSearch search) {
      this.search = search;
    }

    @Override
    public int test(@Nullable Object value) {
      return value instanceof String text && text.length() <= SkipSearch.LONGEST_TEXT
          ? Truth.of(search.isIn(text))
          : NO_ANSWER;
    }
  }

  private static final class AtEdge extends Shortcut {
    private final Needle needle;
    private final boolean atStart;

    AtEdge(Needle needle, boolean atStart) {
      this.needle = needle;
      this.atStart = atStart;
    }

    @Override
    public int test(@Nullable Object value) {
      return value instanceof String text
          ? Truth.of(atStart ? needle.starts(text) : needle.ends(text))
          : NO_ANSWER;
    }
  }
}
