package org.rql4j.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.internal.format.TableWriter;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Summary;

class ReceiptTextTest {

  @Test
  void marksADryRunAndCountsUnchangedAssignments() {
    assertThat(text(new Payload.Receipt(calls(1, 1), 2, true)))
        .isEqualTo(
            """
            DRY RUN — nothing changed; 1 result (2 unchanged assignment(s) not listed)
            $ref|method|result
            A#0|grow()|A#0\
            """);
  }

  @Test
  void printsFiftyRowsAtMost() {
    var receipt = new Payload.Receipt(calls(53, 53), 0, false);
    assertThat(text(receipt))
        .startsWith("53 results\n")
        .endsWith("|A#49\n… 3 more row(s) not shown (the json format lists every row)");
    assertThat(TableWriter.text(new QueryResult(receipt, List.of(), null), false))
        .endsWith("not shown");
  }

  @Test
  void doesNotPointToJsonForRowsThatTheByteBudgetCut() {
    assertThat(text(new Payload.Receipt(calls(2, 9), 0, false)))
        .startsWith("2 of 9 receipt rows\n")
        .endsWith("\n… 7 more row(s) not shown");
  }

  private static Payload.Rows calls(int returned, long total) {
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < returned; i++) {
      rows.add(List.of("A#" + i, "grow()", new Summary("A#" + i, null)));
    }
    return new Payload.Rows(List.of("$ref", "method", "result"), rows, total);
  }

  private static String text(Payload.Receipt receipt) {
    return AgentFormat.render(new QueryResult(receipt, List.of(), null), OutputFormat.TABLE);
  }
}
