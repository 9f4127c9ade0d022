package org.rql4j.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Summary;

class ReceiptTextTest {
  private static final TableOptions DEFAULTS = TableOptions.defaults();

  @Test
  void marksADryRunAndCountsUnchangedAssignments() {
    assertThat(text(new Payload.Receipt(calls(1, 1), 2, true), DEFAULTS))
        .isEqualTo(
            """
            DRY RUN — nothing changed; 1 result (2 unchanged assignment(s) not listed)
            $ref|method|result
            A#0|grow()|A#0\
            """);
  }

  @Test
  void printsFiftyRowsUnlessToldOtherwise() {
    var receipt = new Payload.Receipt(calls(53, 53), 0, false);
    assertThat(text(receipt, DEFAULTS))
        .startsWith("53 results\n")
        .endsWith("|A#49\n… 3 more row(s) not shown (the json format lists every row)");
    assertThat(text(receipt, DEFAULTS.withReceiptRows(0))).endsWith("|A#52");
    assertThat(text(receipt, DEFAULTS.withMoreRowsNote("see the log"))).endsWith("n (see the log)");
    assertThat(text(receipt, DEFAULTS.withMoreRowsNote(""))).endsWith("not shown");
  }

  @Test
  void doesNotPointToJsonForRowsThatTheByteBudgetCut() {
    assertThat(text(new Payload.Receipt(calls(2, 9), 0, false), DEFAULTS))
        .startsWith("2 of 9 receipt rows\n")
        .endsWith("\n… 7 more row(s) not shown");
  }

  @Test
  void compactsOnlyWhatEveryCallRepeats() {
    TableOptions compact = DEFAULTS.withCompactCalls(true);
    Payload.Rows calls = calls(2, 2);
    var receipt = new Payload.Receipt(calls, 0, false);
    assertThat(text(receipt, compact)).isEqualTo("2 results\nmethod: grow()\nresult\nA#0\nA#1");

    calls.rows().set(1, List.of("A#1", "grow(int by)", 5L));
    assertThat(text(receipt, compact)).isEqualTo(text(receipt, DEFAULTS));
    assertThat(text(new Payload.Receipt(calls(1, 1), 0, false), compact)).contains("$ref|method|");
  }

  private static Payload.Rows calls(int returned, long total) {
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < returned; i++) {
      rows.add(List.of("A#" + i, "grow()", new Summary("A#" + i, null)));
    }
    return new Payload.Rows(List.of("$ref", "method", "result"), rows, total);
  }

  private static String text(Payload.Receipt receipt, TableOptions options) {
    return AgentFormat.render(
        new QueryResult(receipt, List.of(), null), OutputFormat.TABLE, options);
  }
}
