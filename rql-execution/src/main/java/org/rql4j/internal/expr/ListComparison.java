package org.rql4j.internal.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** A comparison with a subquery that gives a list. Against anything but a list it is a mistake. */
final class ListComparison extends Condition {
  private final Comparison comparison;

  ListComparison(Run run, Comparison comparison) {
    super(run, comparison.expr());
    this.comparison = comparison;
    for (Node side : List.of(comparison.left(), comparison.right())) {
      if (side instanceof Constant constant && run.kind(constant.value()) != Kind.LIST) {
        throw refusal();
      }
    }
  }

  static boolean isList(Node node) {
    return node instanceof Subquery subquery && subquery.givesList();
  }

  @Override
  public int test(@Nullable Object item) {
    Object left = comparison.left().eval(item);
    Object right = comparison.right().eval(item);
    if (isSingle(left) || isSingle(right)) {
      throw refusal();
    }
    return comparison.byRule(left, right);
  }

  private boolean isSingle(@Nullable Object value) {
    Kind kind = run.kind(Row.unwrap(value));
    return kind != Kind.LIST && !kind.isNonValue();
  }

  private RqlException refusal() {
    boolean listFirst = isList(comparison.left());
    String list = Unparser.of((listFirst ? comparison.left() : comparison.right()).expr());
    Node other = listFirst ? comparison.right() : comparison.left();
    String hint = "for its first item write `" + list + "[0]`";
    if (other instanceof Constant constant && constant.value() == null) {
      hint = "to test whether it has items write `" + list + ".any()`";
    } else if (Comparison.isEquality(comparison.operator())) {
      hint =
          "write `"
              + Unparser.operand(other.expr())
              + (comparison.operator() == Operator.EQ ? " in " : " not in ")
              + list
              + "`; "
              + hint;
    } else {
      hint += ", or end it with count, sum, avg, min or max";
    }
    return run.failure(
        Code.TYPE_MISMATCH,
        "the subquery gives a list, which cannot be compared with a single value",
        hint,
        expr());
  }
}
