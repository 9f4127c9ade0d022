package org.rql4j.internal.hint;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;

/** Says what to sort by in place of a value that has no order. */
public final class SortHints {
  private SortHints() {}

  public static @Nullable String forKey(Run run, Expr key, Object value) {
    String text = Unparser.operand(key);
    TypeModel model = run.model(value);
    if (model.kind().isCollection()) {
      return "to sort by size, write `sort " + text + ".count()`";
    } else if (model.kind() == Kind.ENTRY) {
      return "write `sort key` or `sort value`";
    }
    Member member =
        model.members().display() != null ? model.members().display() : model.members().identity();
    if (member == null) {
      member =
          model.members().implicit().stream()
              .filter(each -> !each.mayHoldObjects())
              .findFirst()
              .orElse(null);
    }
    return member == null
        ? null
        : "sort by one of its members, as in `sort "
            + (text.equals("$") ? "" : text + ".")
            + Unparser.name(member.name())
            + "`";
  }
}
