package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementsTest {
  @Test
  void statementsAreTrimmedAndBlankOnesDropped() {
    assertThat(QueryParser.split(" ;a | count ;\n; b\t")).containsExactly("a | count", "b");
    assertThat(QueryParser.split(" ; ")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'a;b'", "\"a\\\";b\"", "'a\\\\'", "`a;\\`", "f(a; b)", "[{;};]", "'('", "a)"})
  void onlyABareSemicolonEndsAStatement(String statement) {
    assertThat(QueryParser.split(statement + "; z")).containsExactly(statement, "z");
  }

  @Test
  void anUnclosedStringSwallowsTheRest() {
    assertThat(QueryParser.split("a; 'b; c\\")).containsExactly("a", "'b; c\\");
  }

  @Test
  void tenStatementsAreTheMost() {
    assertThat(QueryParser.split("a;;".repeat(10))).hasSize(10);
    assertThatThrownBy(() -> QueryParser.split("a;".repeat(11)))
        .hasMessage("syntax-error: a request holds at most 10 statements");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a | count\n\nb | count",
        "a | first\r\n\r\n ref('x') | count",
        "a |\nselect x\nshop.b | where y > 1 +"
      })
  void aLineThatStartsANewQueryIsNamed(String text) {
    assertThat(Refusals.of(text).hint())
        .isEqualTo(
            "line 3 looks like a new query; put ';' before it or send it in a separate call");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a |\ndistinct | selct x",
        "\na | selct x",
        "a | selct x\nb | count",
        "a | where\nb || c | selct x"
      })
  void otherLinesLeaveTheHintAlone(String text) {
    assertThat(Refusals.of(text).hint()).isEqualTo("did you mean select?");
  }
}
