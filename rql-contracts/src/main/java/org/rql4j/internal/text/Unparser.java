package org.rql4j.internal.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;

/**
 * Writes a plan, or a part of one, as query text. Whatever the parser made parses back to an equal
 * plan. A plan read from JSON can hold names that text cannot spell, such as one with a backtick;
 * these are written as they are.
 */
public final class Unparser {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+(?:-[A-Za-z_]\\w*+)*+");
  private static final Set<String> RESERVED =
      Set.of("and", "or", "not", "in", "is", "null", "true", "false");

  private Unparser() {}

  /** An expression, with no more parentheses than it needs. */
  public static String of(Expr expr) {
    var out = new StringBuilder();
    new ExprWriter(out).expression(expr);
    return out.toString();
  }

  /** A stage, without the {@code |} before it. */
  public static String of(Stage stage) {
    var out = new StringBuilder();
    StageWriter.write(out, stage);
    return out.toString();
  }

  /** A whole statement. */
  public static String of(Plan plan) {
    var out = new StringBuilder(operand(plan.source()));
    for (Stage stage : plan.stages()) {
      StageWriter.write(out.append(" | "), stage);
    }
    return out.toString();
  }

  /** An expression where a stage wants an operand: in parentheses if it has an operator. */
  public static String operand(Expr expr) {
    var out = new StringBuilder();
    new ExprWriter(out).operand(expr);
    return out.toString();
  }

  /** A name, in backticks if it needs them. */
  public static String name(String name) {
    return isBare(name) ? name : '`' + name + '`';
  }

  /** For object keys and type names, where a string can stand in for a name. */
  static String nameOrString(String name) {
    return isBare(name) ? name : quote(name);
  }

  /** A string literal, on one line. */
  public static String quote(String text) {
    var out = new StringBuilder(text.length() + 2).append('"');
    for (int i = 0; i < text.length(); i++) {
      Escapes.append(out, text.charAt(i));
    }
    return out.append('"').toString();
  }

  private static boolean isBare(String name) {
    return NAME.matcher(name).matches() && !RESERVED.contains(name.toLowerCase(Locale.ROOT));
  }
}
