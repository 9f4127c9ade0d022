package org.rql4j.internal.expr;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.plan.Operator;

/**
 * One of the tests that {@code and} joins, with what it depends on in the bits of {@link Frame}.
 *
 * @param equality the test again, if it is a plain {@code ==}
 */
public record Conjunct(
    Node test, @Nullable Comparison equality, int leftDependencies, int rightDependencies) {
  public int dependencies() {
    return leftDependencies | rightDependencies;
  }

  /** Binds a condition as the tests that all have to hold, in written order. */
  public static List<Conjunct> allOf(Binder binder, Expr condition) {
    var conjuncts = new ArrayList<Conjunct>();
    var pending = new ArrayDeque<>(List.of(condition));
    while (!pending.isEmpty()) {
      Expr next = pending.pop();
      if (next instanceof Expr.Operation and && and.operator() == Operator.AND) {
        pending.push(and.args().get(1));
        pending.push(and.args().get(0));
      } else if (next instanceof Expr.Operation test && test.operator() == Operator.EQ) {
        conjuncts.add(ofEquality(binder, test));
      } else {
        Binder.Tracked<Node> test = binder.track(() -> binder.bind(next));
        conjuncts.add(new Conjunct(test.bound(), null, test.dependencies(), 0));
      }
    }
    return conjuncts;
  }

  static Conjunct ofEquality(Binder binder, Expr.Operation test) {
    Binder.Tracked<Node> left = binder.track(() -> binder.bind(test.args().get(0)));
    Binder.Tracked<Node> right = binder.track(() -> binder.bind(test.args().get(1)));
    Node node = binder.binary(test, Operator.EQ, left.bound(), right.bound());
    Comparison equality = node instanceof Comparison plain ? plain : null;
    boolean joins =
        ((left.dependencies() | right.dependencies()) & binder.frame().candidateBit()) != 0
            && !(left.bound() instanceof Constant || right.bound() instanceof Constant);
    return new Conjunct(
        equality != null && joins ? new KeyComparison(binder.run(), equality) : node,
        equality,
        left.dependencies(),
        right.dependencies());
  }
}
