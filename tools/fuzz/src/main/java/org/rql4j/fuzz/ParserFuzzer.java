package org.rql4j.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.rql4j.parser.QueryParser;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;
import org.rql4j.text.PlanText;

/** Any text is refused at a place within it, or gives a plan that survives as text and as JSON. */
public final class ParserFuzzer {
  private ParserFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, UTF_8);
    QueryPlan plan;
    try {
      QueryParser.split(text);
      plan = QueryParser.parse(text).plan();
    } catch (RqlException refusal) {
      Span at = refusal.diagnostic().at();
      if (at != null && (at.start() < 0 || at.start() > at.end() || at.end() > text.length())) {
        throw new AssertionError(at + " is outside " + text);
      }
      return;
    }
    PlanFuzzer.checkJsonRoundTrip(plan);
    String written = PlanText.of(plan);
    if (!PlanText.of(QueryParser.parse(written).plan()).equals(written)) {
      throw new AssertionError(text + " changes when read back from " + written);
    }
  }
}
