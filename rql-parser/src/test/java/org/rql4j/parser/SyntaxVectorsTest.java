package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.rql4j.json.PlanJson;
import org.rql4j.plan.QueryPlan;

/** The published vectors on query text. They are not part of this repository. */
class SyntaxVectorsTest {
  private final ObjectMapper mapper = new ObjectMapper();

  @TestFactory
  List<DynamicTest> textAndJsonBothGiveThePublishedPlan() throws IOException {
    return cases(
        "syntax.jsonl",
        "plan",
        vector -> {
          JsonNode published = vector.get("plan");
          assertEncodesAs(QueryParser.parse(vector.get("rql").asText()).plan(), published);
          assertEncodesAs(PlanJson.decode(published.toString()), published);
        });
  }

  @TestFactory
  List<DynamicTest> faultyTextIsRefusedWithThePublishedCode() throws IOException {
    return cases(
        "negative-syntax.jsonl",
        "code",
        vector ->
            assertThat(Refusals.of(vector.get("rql").asText()).code().text())
                .isEqualTo(vector.get("code").asText()));
  }

  private void assertEncodesAs(QueryPlan plan, JsonNode published) throws IOException {
    JsonNode encoded = mapper.readTree(PlanJson.encode(plan));
    assertThat(encoded.equals(SyntaxVectorsTest::compareLeaves, published))
        .as("%s", encoded)
        .isTrue();
  }

  private static int compareLeaves(JsonNode a, JsonNode b) {
    boolean same =
        (a.isNumber() && b.isNumber()) ? a.doubleValue() == b.doubleValue() : a.equals(b);
    return same ? 0 : 1;
  }

  private List<DynamicTest> cases(String file, String outcome, ThrowingConsumer<JsonNode> check)
      throws IOException {
    Path path = Path.of(System.getProperty("rql.root", "."), "../shared/vectors", file);
    assumeTrue(Files.exists(path), "the published vectors are absent");
    var cases = new ArrayList<DynamicTest>();
    for (String line : Files.readAllLines(path)) {
      JsonNode vector = mapper.readTree(line);
      assertThat(vector.fieldNames()).toIterable().containsExactlyInAnyOrder("rql", outcome);
      cases.add(dynamicTest(vector.get("rql").toString(), () -> check.accept(vector)));
    }
    return cases;
  }
}
