package org.rql4j.text;

import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.text.Escapes;
import org.rql4j.internal.text.Unparser;
import org.rql4j.plan.QueryPlan;

/** Writes plans, strings and names as query text. */
public final class PlanText {
  private PlanText() {}

  /** A whole statement. If the parser made the plan, the text parses back to an equal plan. */
  public static String of(QueryPlan plan) {
    return Unparser.of((Plan) plan);
  }

  /** A string literal, on one line. */
  public static String quote(String text) {
    return Unparser.quote(text);
  }

  /** A name, in backticks if it needs them. */
  public static String name(String name) {
    return Unparser.name(name);
  }

  /** The text with all control characters but line feeds escaped, so that it is safe to print. */
  public static String printable(String text) {
    var out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\n' && Escapes.isControl(c)) {
        Escapes.append(out, c);
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }
}
