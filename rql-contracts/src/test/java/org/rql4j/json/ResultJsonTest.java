package org.rql4j.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Manifest;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Span;
import org.rql4j.result.Stats;
import org.rql4j.result.Summary;
import org.rql4j.result.TypeDescriptor;

class ResultJsonTest {
  @Test
  void encodesEveryKindOfCell() {
    List<Object> cells =
        Arrays.asList(
            null,
            9007199254740993L,
            Double.valueOf("2e23"),
            Double.NaN,
            new BigDecimal("0.10000000000000000001"),
            new Summary("A#1", "Ada"),
            new ErrorValue(Code.DIV_BY_ZERO, "a note"),
            Map.of("k", List.of(true)));
    assertJson(
        ResultJson.encode(result(new Payload.Items(cells, 9))),
        "{'rql':'0.1','ok':true,'kind':'items','items':[null,9007199254740993,2E+23,'NaN',"
            + "0.10000000000000000001,{'$ref':'A#1','name':'Ada'},{'$error':'div-by-zero'},"
            + "{'k':[true]}],'total':9,'truncated':true,'stats':{'visited':7,'elapsedMs':1}}");
  }

  @Test
  void keepsANullScalar() {
    assertJson(
        ResultJson.encode(result(new Payload.Scalar(null)), false),
        "{'rql':'0.1','ok':true,'kind':'scalar','value':null}");
  }

  @Test
  void nestsTheResultsOfStatementsWithoutTheirStats() {
    var receipt = new Payload.Receipt(new Payload.Rows(List.of("a"), List.of(), 0), 2, true);
    var error = Diagnostic.error(Code.ARITY, "m").withHint("h").withSpan(new Span(1, 2));
    var statements =
        List.of(
            new Payload.Statement("a", result(receipt), null),
            new Payload.Statement("b", QueryResult.failure(error), null),
            new Payload.Statement("c", null, "why"));
    assertJson(
        ResultJson.encode(result(new Payload.Statements(statements)), false),
        "{'rql':'0.1','ok':false,'dryRun':true,'statements':[{'text':'a','result':{'rql':'0.1',"
            + "'ok':true,'kind':'rows','columns':['a'],'rows':[],'total':0,'dryRun':true,"
            + "'unchanged':2}},{'text':'b','result':{'rql':'0.1','ok':false,'diagnostics':[{"
            + "'severity':'error','code':'arity','message':'m','hint':'h','at':{'start':1,'end':2}"
            + "}]}},{'text':'c','skipped':'why'}]}");
  }

  @Test
  void encodesTheManifestAndItsTypes() {
    var member = new TypeDescriptor.MemberDescriptor("hp", "int", true, false, null);
    var manifest =
        new Manifest(
            "java",
            List.of(new Manifest.SourceDescriptor("xs", "List<A>", null)),
            List.of("where"),
            List.of("len"),
            List.of("any"),
            new Manifest.MutationSupport(true, 20, List.of()),
            Map.of("maxRows", 50L),
            List.of(
                new TypeDescriptor(
                    "A", "B", "object", null, null, List.of(), List.of(member), List.of("f()")),
                new TypeDescriptor(
                    "E", null, "enum", null, null, List.of("X"), List.of(), List.of())));
    assertJson(
        ResultJson.encode(manifest),
        "{'rql':'0.1','runtime':'java','sources':[{'name':'xs','type':'List<A>'}],"
            + "'stages':['where'],'functions':['len'],'methods':['any'],'mutations':{"
            + "'enabled':true,'maxTargets':20,'callable':[]},'limits':{'maxRows':50},'types':["
            + "{'name':'A','base':'B','kind':'object','members':[{'name':'hp','type':'int',"
            + "'writable':true}],'methods':['f()']},"
            + "{'name':'E','kind':'enum','values':['X'],'members':[]}]}");
  }

  private static QueryResult result(Payload payload) {
    return new QueryResult(payload, List.of(), new Stats(7, 1));
  }

  private static void assertJson(String actual, String expected) {
    assertThat(actual).isEqualTo(expected.replace('\'', '"'));
  }
}
