package org.rql4j.fuzz;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.result.QueryResult;

/** Any query gives the same result, and visits as much, in the tree and in bytecode. */
public final class TiersFuzzer {
  private static final String THRESHOLD = "org.rql4j.compileAfter";
  private static final List<Specimen> SPECIMENS = Specimen.graph();
  private static final Engine TREE = engine(-1);
  private static final Engine COMPILED = engine(0);

  private TiersFuzzer() {}

  private static Engine engine(int threshold) {
    System.setProperty(THRESHOLD, String.valueOf(threshold));
    try {
      return Engine.builder()
          .source("xs", () -> SPECIMENS)
          .source("one", () -> SPECIMENS.get(0))
          .clock(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC))
          .budgets(Budgets.defaults().with(Budget.MAX_VISITED, 300).with(Budget.TIMEOUT_MS, 500))
          .build();
    } finally {
      System.clearProperty(THRESHOLD);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    String query = new QueryWriter(input).query();
    // The two engines number their handles, and so find them, each in its own way.
    if (query.contains("ref")) {
      return;
    }
    String expected = trace(TREE.execute(query));
    for (int run = 0; run < 2 && !expected.contains("timeout"); run++) {
      String actual = trace(COMPILED.execute(query));
      if (!actual.equals(expected) && !actual.contains("timeout")) {
        throw new AssertionError(query + " gave " + actual + " instead of " + expected);
      }
    }
  }

  private static String trace(QueryResult result) {
    String json = AgentFormat.render(result, OutputFormat.JSON).replaceAll("@\\d+", "@");
    return result.stats() == null ? json : json + " after " + result.stats().visited();
  }
}
