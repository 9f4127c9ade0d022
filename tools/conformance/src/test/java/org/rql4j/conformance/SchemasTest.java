package org.rql4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.conformance.harbour.HarbourHost;
import org.rql4j.json.RequestJson;
import org.rql4j.json.ResultJson;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.result.Manifest;

class SchemasTest {
  private static final String BASE = "https://schemas.invalid/";
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          builder ->
              builder.schemas(
                  iri -> Repository.read("spec/schemas/" + iri.substring(BASE.length()))));
  private static final List<Vector> CASES = new VectorFolder(Repository.VECTORS).cases();

  @Test
  void thePlanSchemaAgreesWithTheDecoder() {
    for (Vector vector : CASES) {
      if (vector.fields().has("plan") && !vector.name().contains("beyond the schema")) {
        assertThat(faults("plan", vector.get("plan").toString()).isEmpty())
            .as(vector.title())
            .isEqualTo(!vector.fields().hasNonNull("code"));
      }
    }
  }

  @Test
  void requestsAndResultsOfAllCasesAreValid() {
    for (Vector vector : CASES) {
      if (vector.fields().has("expect")) {
        QueryOptions options = ExecutionCase.options(vector);
        String text = vector.text("rql");
        QueryRequest request = ExecutionCase.planRequest(text, options);
        assertThat(faults("request", RequestJson.encode(request))).as(text).isEmpty();
        assertThat(faults("result", ResultJson.encode(engine().execute(text, options))))
            .as(text)
            .isEmpty();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"rql\":\"0.1\",\"ok\":true}",
        "{\"rql\":\"0.1\",\"ok\":true,\"kind\":\"items\",\"items\":[]}",
        "{\"rql\":\"0.1\",\"ok\":false,\"kind\":\"scalar\",\"value\":1}"
      })
  void theResultSchemaRefusesIncompleteResults(String result) {
    assertThat(faults("result", result)).isNotEmpty();
  }

  @ParameterizedTest
  @Tag("request.envelope")
  @ValueSource(
      strings = {
        "{}",
        "{\"text\":\"a\",\"plan\":{\"rql\":\"0.1\",\"source\":{\"lit\":1},\"stages\":[]}}",
        "{\"text\":\"a\",\"user\":\"me\"}",
        "{\"text\":\"a\",\"budgets\":{\"maxDepth\":0}}",
        "{\"text\":\"a\",\"options\":{\"dryRun\":1}}"
      })
  void schemaAndDecoderRefuseAMalformedRequest(String request) {
    assertThat(faults("request", request)).isNotEmpty();
    assertThatThrownBy(() -> RequestJson.decode(request)).hasMessageStartingWith("invalid-plan");
  }

  @Test
  @Tag("type.manifest")
  void theManifestIsValidAndListsWhatTheHostAdded() {
    Manifest manifest = engine().manifest();
    assertThat(faults("manifest", ResultJson.encode(manifest))).isEmpty();
    assertThat(manifest.sources()).map(Manifest.SourceDescriptor::name).contains("ships", "buoys");
    assertThat(manifest.stages()).contains("group-by", "port.twice");
    assertThat(manifest.functions()).contains("lerp", "port.find");
    assertThat(manifest.limits()).containsEntry("maxRows", 50L);
  }

  private static Engine engine() {
    Engine.Builder builder = Engine.builder().discoverModules(false).mutations(true);
    HarbourHost.install(builder, true);
    return builder.build();
  }

  private static List<?> faults(String schema, String json) {
    return REGISTRY
        .getSchema(SchemaLocation.of(BASE + schema + ".schema.json"))
        .validate(json, InputFormat.JSON);
  }
}
