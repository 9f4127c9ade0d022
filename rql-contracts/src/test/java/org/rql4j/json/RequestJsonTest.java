package org.rql4j.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.result.RqlException;

class RequestJsonTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'rql':'0.1','text':'xs'}",
        "{'rql':'0.1','text':'xs','budgets':{'timeoutMs':5,'maxRows':0},'options':{'dryRun':true}}",
        "{'rql':'0.1','plan':{'rql':'0.1','source':{'lit':1},'stages':[]},'options':{'allowMutation':true}}"
      })
  void survivesARoundTrip(String request) {
    assertThat(RequestJson.encode(decode(request))).isEqualTo(request.replace('\'', '"'));
  }

  @Test
  void takesIntegralFractionsAndNeedsNoVersion() {
    assertThat(decode("{'text':'xs','budgets':{'maxRows':3.0},'options':{'dryRun':false}}"))
        .usingRecursiveComparison()
        .isEqualTo(QueryRequest.of("xs", QueryOptions.defaults().withBudget(Budget.MAX_ROWS, 3)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {}                                       | invalid-plan: request: needs exactly one
          {'text':'xs','plan':{}}                  | invalid-plan: request: needs exactly one
          {'rql':'0.2','query':'xs'}               | version-unsupported: request.rql
          {'text':'xs','budgets':{'rows':1}}       | invalid-plan: request.budgets: unknown property 'rows'
          {'text':'xs','budgets':{'timeoutMs':0}}  | invalid-plan: request.budgets.timeoutMs: must be at least 1
          {'text':'xs','options':{'dryRun':'yes'}} | invalid-plan: request.options.dryRun: expected true or false
          {'plan':{}}                              | invalid-plan: request.plan: 'rql' is missing
          """)
  void refusesAMalformedEnvelope(String request, String message) {
    assertThatThrownBy(() -> decode(request))
        .isInstanceOf(RqlException.class)
        .hasMessageStartingWith(message);
  }

  private static QueryRequest decode(String request) {
    return RequestJson.decode(request.replace('\'', '"'));
  }
}
