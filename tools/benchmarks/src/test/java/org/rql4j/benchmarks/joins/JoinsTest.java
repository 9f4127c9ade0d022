package org.rql4j.benchmarks.joins;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

class JoinsTest {
  private static final Ledger LEDGER = new Ledger(100_000);

  /** The time limit is left to the benchmark, as a test may run on a slow machine. */
  @ParameterizedTest
  @EnumSource
  void eachQuestionGivesTheHandWrittenAnswerWithinTheDefaultVisits(Question question) {
    QueryResult result =
        LEDGER.engine.execute(
            question.rql, QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, 60_000));
    assertThat(result.diagnostics()).isEmpty();
    assertThat(result.value()).isEqualTo(question.byHand(LEDGER));
  }
}
