package org.rql4j.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.result.RqlException;

class PlanJsonTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'op':'where','pred':{'list':[{'lit':9007199254740993},{'lit':0.10000000000000000010}]}}",
        "{'op':'where','pred':{'list':[{'lit':2.0},{'lit':null},{'lit':false},{'lit':'é'}]}}",
        "{'op':'get','expr':{'path':['a',{'index':-1},{'key':1.5},{'meta':'ref'}],'on':{'lit':1}}}",
        "{'op':'get','expr':{'object':[{'key':'k','value':{'call':'@p','args':[]}}]}}",
        "{'op':'sort','keys':[{'expr':{'path':[]},'desc':true}]},{'op':'distinct'},{'op':'count'}",
        "{'op':'recurse','via':[{'path':['a']}],'maxDepth':8,'includeSelf':false}",
        "{'op':'group-by','fields':[{'name':'key','expr':{'path':[]}}]},{'op':'skip','n':0}",
        "{'op':'set','assign':[{'target':{'path':['a']},'value':{'op':'neg','args':[{'lit':1}]}}]}",
        "{'op':'call','method':'m','on':{'path':['shop']},'args':[]}",
        "{'op':'geo.near-by','args':[{'lit':1}],'named':{'r':{'lit':2}}},{'op':'a.b'}"
      })
  void keepsEveryFormAndDigit(String stages) {
    assertThat(PlanJson.encode(PlanJson.decode(plan(stages)))).isEqualTo(plan(stages));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'op':'first','n':'1'}         | invalid-plan: plan.stages[0].n: expected an integer, but found a string
          {'op':'first','n':1e999999999} | invalid-plan: plan.stages[0].n: expected an integer of at most 64 bits, but found 1E+999999999
          {'op':'count','n':1}           | invalid-plan: plan.stages[0]: unknown property 'n'
          {'op':'distinct','expr':null}  | invalid-plan: plan.stages[0].expr: expected an object, but found null
          {'op':'recurse','via':[]}      | invalid-plan: plan.stages[0].via: needs at least one
          {'op':'recurse','includeSelf':true} | invalid-plan: plan.stages[0].includeSelf: can only be false
          {'op':'get','expr':{'lit':1e999}}   | invalid-plan: plan.stages[0]: a number is out of range
          {'op':'get','expr':{'lit':1e99999999999}} | invalid-plan: the plan
          {'op':'get','expr':{'path':[{'key':true}]}} | invalid-plan: plan.stages[0]: a key is text or a number
          {'op':'get','expr':{'op':'not','args':[]}}  | arity: plan.stages[0]: 'not' takes 1 argument, not 0
          {'op':'Where'}                 | unknown-stage: plan.stages[0]: unknown stage 'Where'
          {'op':'count','op':'count'}    | invalid-plan: the plan is not valid JSON at line 1, column 66: Duplicate field 'op'
          """)
  void namesThePlaceAndTheCause(String stage, String message) {
    assertThatThrownBy(() -> PlanJson.decode(plan(stage)))
        .isInstanceOf(RqlException.class)
        .hasMessageStartingWith(message);
  }

  static Stream<String> brokenDocuments() {
    return Stream.of(
        "",
        "null",
        "{",
        "{\"a\":NaN}",
        plan("") + "{}",
        "[".repeat(100_000),
        "1".repeat(100_000),
        " ".repeat(10_000_001) + plan(""),
        plan(
            "{'op':'get','expr':"
                + "{'path':[],'on':".repeat(4_000)
                + "{'lit':1"
                + "}".repeat(4_002)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("brokenDocuments")
  void refusesBrokenJsonBrieflyAndInItsOwnWords(String json) {
    assertThatThrownBy(() -> PlanJson.decode(json))
        .isInstanceOf(RqlException.class)
        .message()
        .startsWith("invalid-plan: ")
        .hasSizeLessThan(200)
        .doesNotContain("jackson", "Feature", "Constraints", "Source:");
  }

  private static String plan(String stages) {
    return ("{'rql':'0.1','source':{'path':['g']},'stages':[" + stages + "]}").replace('\'', '"');
  }
}
