package org.rql4j.text;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.QueryPlan;
import org.rql4j.plan.Stage;

/**
 * Writes a plan, or a part of one, as query text. Whatever the parser made parses back to an equal
 * plan. A plan built by other means can hold names that text cannot spell, such as one with a
 * backtick; these are written as they are.
 */
public final class PlanText {
  private final StringBuilder out = new StringBuilder();
  private final ExprWriter exprs = new ExprWriter(out);

  private PlanText() {}

  /** An expression, with no more parentheses than it needs. */
  public static String of(Expr expr) {
    var text = new PlanText();
    text.exprs.expression(expr);
    return text.out.toString();
  }

  /** A stage, without the {@code |} before it. */
  public static String of(Stage stage) {
    var text = new PlanText();
    text.stage(stage);
    return text.out.toString();
  }

  /** A whole statement. */
  public static String of(QueryPlan plan) {
    var text = new PlanText();
    text.exprs.operand(plan.source());
    for (Stage stage : plan.stages()) {
      text.out.append(" | ");
      text.stage(stage);
    }
    return text.out.toString();
  }

  /** An expression where a stage wants an operand: in parentheses if it has an operator. */
  public static String operand(Expr expr) {
    var text = new PlanText();
    text.exprs.operand(expr);
    return text.out.toString();
  }

  /** A string literal, on one line. */
  public static String quote(String text) {
    return Tokens.string(text);
  }

  /** A name, in backticks if it needs them. */
  public static String name(String name) {
    return Tokens.name(name);
  }

  private void stage(Stage stage) {
    out.append(stage.op());
    if (stage instanceof Stage.Where where) {
      out.append(' ');
      exprs.expression(where.predicate());
    } else if (stage instanceof Stage.Select select) {
      list(select.fields(), this::column);
    } else if (stage instanceof Stage.Sort sort) {
      list(sort.keys(), this::sortKey);
    } else if (stage instanceof Stage.First first) {
      out.append(' ').append(first.n());
    } else if (stage instanceof Stage.Skip skip) {
      out.append(' ').append(skip.n());
    } else if (stage instanceof Stage.Get get) {
      argument(get.expr());
    } else if (stage instanceof Stage.Aggregate aggregate) {
      argument(aggregate.expr());
    } else if (stage instanceof Stage.Distinct distinct) {
      argument(distinct.key());
    } else if (stage instanceof Stage.GroupBy groupBy) {
      groupBy(groupBy);
    } else if (stage instanceof Stage.Recurse recurse) {
      recurse(recurse);
    } else if (stage instanceof Stage.Assign assign) {
      list(assign.assignments(), this::assignment);
    } else if (stage instanceof Stage.Invoke invoke) {
      out.append(' ');
      exprs.call(invoke.receiver(), invoke.method(), invoke.args());
    } else if (stage instanceof Stage.Extension extension) {
      list(extension.args(), exprs::operand);
      out.append(extension.args().isEmpty() || extension.named().isEmpty() ? "" : ",");
      list(extension.named(), this::alias);
    }
  }

  private void argument(@Nullable Expr expr) {
    if (expr != null) {
      out.append(' ');
      exprs.operand(expr);
    }
  }

  private void column(Field field) {
    String name = field.name();
    // No alias starts with $ or holds a backtick, so such a name is the field's own source text.
    if (name.startsWith("$") || name.contains("`") || name.equals(operand(field.expr()))) {
      out.append(name);
    } else {
      alias(field);
    }
  }

  private void alias(Field field) {
    out.append(name(field.name())).append('=');
    exprs.operand(field.expr());
  }

  private void sortKey(Stage.SortKey key) {
    exprs.operand(key.expr());
    out.append(key.descending() ? " desc" : "");
  }

  private void groupBy(Stage.GroupBy groupBy) {
    if (!groupBy.named()) {
      argument(groupBy.keys().get(0).expr());
    } else {
      list(groupBy.keys(), groupBy.keys().size() == 1 ? this::alias : this::column);
    }
  }

  private void recurse(Stage.Recurse recurse) {
    recurse.via().forEach(this::argument);
    if (recurse.maxDepth() != null) {
      out.append(" max-depth=").append(recurse.maxDepth());
    }
    out.append(recurse.includeSelf() ? "" : " include-self=false");
  }

  private void assignment(Stage.Assignment assignment) {
    exprs.operand(assignment.target());
    out.append(" = ");
    exprs.expression(assignment.value());
  }

  private <T> void list(List<T> parts, Consumer<T> writer) {
    for (int i = 0; i < parts.size(); i++) {
      out.append(i == 0 ? " " : ", ");
      writer.accept(parts.get(i));
    }
  }
}
