package org.rql4j.internal.text;

import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;

/**
 * Writes a plan, or a part of one, as query text. Whatever the parser made parses back to an equal
 * plan. A plan built by other means can hold names that text cannot spell, such as one with a
 * backtick; these are written as they are.
 */
public final class Unparser {
  private final StringBuilder out = new StringBuilder();
  private final ExprWriter exprs = new ExprWriter(out);

  private Unparser() {}

  /** An expression, with no more parentheses than it needs. */
  public static String of(Expr expr) {
    var text = new Unparser();
    text.exprs.expression(expr);
    return text.out.toString();
  }

  /** A stage, without the {@code |} before it. */
  public static String of(Stage stage) {
    var out = new StringBuilder();
    StageWriter.write(out, stage);
    return out.toString();
  }

  /** A whole statement. */
  public static String of(Plan plan) {
    var text = new Unparser();
    text.exprs.operand(plan.source());
    for (Stage stage : plan.stages()) {
      text.out.append(" | ");
      StageWriter.write(text.out, stage);
    }
    return text.out.toString();
  }

  /** An expression where a stage wants an operand: in parentheses if it has an operator. */
  public static String operand(Expr expr) {
    var text = new Unparser();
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
}
