package org.rql4j.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.rql4j.result.RqlException;

/** The published vectors that need only the codec. They are not part of this repository. */
class PlanVectorsTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Comparator<JsonNode> NUMBERS_BY_VALUE =
      (a, b) ->
          a.isNumber() && b.isNumber()
              ? Double.compare(a.doubleValue(), b.doubleValue())
              : a.equals(b) ? 0 : 1;

  @TestFactory
  Stream<DynamicTest> canonicalPlansSurviveARoundTrip() throws IOException {
    return vectors("syntax.jsonl")
        .map(
            vector -> dynamicTest(vector.get("rql").asText(), () -> roundTrip(vector.get("plan"))));
  }

  @TestFactory
  Stream<DynamicTest> faultyPlansAreRefusedWithTheirCode() throws IOException {
    return vectors("negative-plans.jsonl")
        .map(vector -> dynamicTest(vector.toString(), () -> decode(vector)));
  }

  private static void roundTrip(JsonNode plan) throws IOException {
    String encoded = PlanJson.encode(PlanJson.decode(plan.toString()));
    assertThat(plan.equals(NUMBERS_BY_VALUE, MAPPER.readTree(encoded))).as(encoded).isTrue();
  }

  private static void decode(JsonNode vector) {
    var outcome = assertThatCode(() -> PlanJson.decode(vector.get("plan").toString()));
    if (vector.hasNonNull("code")) {
      outcome.isInstanceOf(RqlException.class).hasMessageStartingWith(vector.get("code").asText());
    } else {
      outcome.doesNotThrowAnyException();
    }
  }

  private static Stream<JsonNode> vectors(String name) throws IOException {
    Path file = Path.of(System.getProperty("rql.root", "."), "..", "shared", "vectors", name);
    assumeTrue(Files.exists(file), "the published vectors are absent");
    return MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(file.toFile()).readAll().stream();
  }
}
