package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Enums;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/**
 * Warns of the mistakes that the protocol passes over in silence: an enum entry or a map key that
 * does not exist, and a test of two values that cannot be compared.
 */
public final class SilentFailures {
  private final Run run;
  private final TestHints hints;

  public SilentFailures(Run run) {
    this.run = run;
    hints = new TestHints(run);
  }

  /** Adds the warnings. */
  public void warn(Uses uses) {
    // A name that does not exist makes nonsense of the tests around it.
    if (uses.names.stream().anyMatch(use -> !use.found && use.wasTried())) {
      return;
    }
    boolean wasPeeking = run.setPeeking(true);
    try {
      for (TestUse use : uses.tests) {
        if (use.left != null && use.right != null) {
          check(use, new Operand(use.leftExpr, use.left), new Operand(use.rightExpr, use.right));
        }
      }
      for (KeyUse use : uses.keys) {
        if (!use.present && use.absentFrom != null && !isPresentElsewhere(use, uses)) {
          absentKey(use, use.absentFrom);
        }
      }
    } catch (RqlException lateOrUnreadable) {
      // The answer stands without an explanation.
    } finally {
      run.setPeeking(wasPeeking);
    }
  }

  private void check(TestUse use, Operand left, Operand right) {
    switch (use.operator) {
      case IN -> membership(use, left, right);
      case CONTAINS, STARTS_WITH, ENDS_WITH, MATCHES -> {
        if (use.operator == Operator.CONTAINS && run.kind(left.value()).isCollection()) {
          membership(use, right, left);
        } else {
          mismatch(use, left, right, hints.forText(left, use.operator, right));
        }
      }
      default -> {
        if (!isUnknownEntry(use, left, right) && !compares(use.operator, left, right)) {
          mismatch(use, left, right, hints.forComparison(left, use.operator, right));
        }
      }
    }
  }

  private void membership(TestUse use, Operand sought, Operand holder) {
    Kind kind = run.kind(holder.value());
    if (!kind.isCollection()) {
      boolean isText = Texts.of(run, holder.value()) != null;
      String swapped = "write `" + holder.text() + " contains " + sought.text() + "`";
      String message =
          "`in` needs a list, but `" + holder.text() + "` is " + run.typeName(holder.value());
      warn(Code.TYPE_MISMATCH, message, isText ? swapped : "write a list as `[1, 2]`", use.expr);
    } else if (kind == Kind.LIST) {
      for (Operand element : elementsOf(holder)) {
        if (!isUnknownEntry(use, sought, element) && !compares(Operator.EQ, sought, element)) {
          mismatch(use, sought, element, hints.forElement(holder, element, sought));
        }
      }
    }
  }

  /** Every element of a written list; of a host's list the first, as {@code $}. */
  private List<Operand> elementsOf(Operand list) {
    List<Expr> exprs =
        list.expr() instanceof Expr.ListOf written
            ? written.elements()
            : List.of(new Expr.Path(null, List.of()));
    var elements = new ArrayList<Operand>();
    Iterator<@Nullable Object> values = Lists.iterator(run, list.value());
    for (int i = 0; i < exprs.size() && values.hasNext(); i++) {
      Object value = values.next();
      if (value != null && !run.kind(value).isNonValue()) {
        elements.add(new Operand(exprs.get(i), value));
      }
    }
    return elements;
  }

  private boolean compares(Operator operator, Operand left, Operand right) {
    boolean equality = operator == Operator.EQ || operator == Operator.NE;
    int truth =
        equality
            ? Equality.equal(run, left.value(), right.value())
            : Ordering.holds(operator, Ordering.compare(run, left.value(), right.value()));
    // NaN is no mistake.
    return truth != Truth.UNKNOWN
        || (run.kind(left.value()) == Kind.NUMBER && run.kind(right.value()) == Kind.NUMBER);
  }

  /** Warns, and tells, if one side is an enum and the other a written text that names no entry. */
  private boolean isUnknownEntry(TestUse use, Operand one, Operand other) {
    Operand written = one.isLiteral() ? one : other;
    if (!((written == one ? other : one).value() instanceof Enum<?> entry
        && written.isLiteral()
        && written.value() instanceof String text
        && Enums.find(run, entry.getDeclaringClass(), text) == null)) {
      return false;
    }
    List<String> names = Enums.entries(entry.getDeclaringClass()).stream().map(Enum::name).toList();
    String message = run.typeName(entry) + " has no entry " + Unparser.quote(text);
    warn(Code.NO_MATCH, message, TextHints.choices(text, names, "entries"), use.expr);
    return true;
  }

  private void mismatch(TestUse use, Operand one, Operand other, @Nullable String hint) {
    if (run.warnings().isFirst(Code.TYPE_MISMATCH, Unparser.of(use.expr))) {
      String kinds = run.typeName(one.value()) + " against " + run.typeName(other.value());
      String message = "`" + Unparser.of(use.expr) + "` tests " + kinds + ", which never matches";
      run.warn(Code.TYPE_MISMATCH, message, hint, use.expr);
    }
  }

  private static boolean isPresentElsewhere(KeyUse use, Uses uses) {
    return uses.keys.stream().anyMatch(other -> other.present && other.key.equals(use.key));
  }

  private void absentKey(KeyUse use, Map<?, ?> map) {
    if (run.warnings().isFirst(Code.UNKNOWN_MEMBER, use.key.toLowerCase(Locale.ROOT))) {
      String message = "nothing that was read has the key " + Unparser.quote(use.key);
      run.warn(Code.UNKNOWN_MEMBER, message, TextHints.forKey(run, use.key, map), use.segment);
    }
  }

  private void warn(Code code, String message, String hint, Object node) {
    if (run.warnings().isFirst(code, message)) {
      run.warn(code, message, hint, node);
    }
  }
}
