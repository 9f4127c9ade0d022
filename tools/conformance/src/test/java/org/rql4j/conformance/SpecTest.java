package org.rql4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.conformance.harbour.HarbourHost;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlanJson;
import org.rql4j.options.QueryOptions;
import org.rql4j.parser.QueryParser;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;

class SpecTest {
  private static final String ID = "([a-z]+\\.[a-z-]+)";

  @Test
  void everyRuleIsCitedAndEveryCitationIsARule() throws IOException {
    List<String> rules = find("(?m)^- \\*\\*" + ID + "\\*\\* ", "glob:spec/*.md");
    var cited =
        new TreeSet<>(find("@Tag\\(\"" + ID + "\"\\)", "glob:**/src/test/java/**Test.java"));
    for (Vector vector : new VectorFolder(Repository.VECTORS).cases()) {
      cited.add(vector.name().split(": ")[0]);
    }
    assertThat(rules).doesNotHaveDuplicates().containsExactlyInAnyOrderElementsOf(cited);
  }

  @Test
  @Tag("code.closed")
  void theSpecAndTheSchemaListEveryCode() {
    List<String> codes = Stream.of(Code.values()).map(Code::text).toList();
    String table =
        Repository.read("spec/diagnostics.md").split("\\|---\\|---\\|")[1].split("\n\n")[0];
    assertThat(matches("`([a-z-]+)`", table)).containsExactlyInAnyOrderElementsOf(codes);
    JsonNode schema = Json.parse(Repository.read("spec/schemas/result.schema.json"), "the schema");
    assertThat(schema.at("/$defs/diagnostic/properties/code/enum"))
        .map(JsonNode::asText)
        .containsExactlyInAnyOrderElementsOf(codes);
  }

  @Test
  void theExamplesAreWhatTheEngineGives() {
    String plans = Repository.read("spec/plans.md");
    QueryPlan plan = QueryParser.parse(matches("`(.*)` is:", plans).get(0)).plan();
    assertThat(plans).containsIgnoringWhitespaces(PlanJson.encode(plan));

    Engine.Builder builder = Engine.builder().mutations(true);
    HarbourHost.install(builder, false);
    Engine engine = builder.build();
    QueryResult rows = engine.execute("ships | first 2 | select name escort flags at");
    assertThat(Repository.read("spec/results.md"))
        .contains(AgentFormat.render(rows, OutputFormat.TABLE));
    List<String> queries = matches("(?m)^(ships .*)", Repository.read("spec/README.md"));
    assertThat(engine.execute(queries.get(0)).total()).isEqualTo(2);
    assertThat(engine.execute(queries.get(1), QueryOptions.defaults().withMutation(true)).total())
        .isEqualTo(1);
  }

  private static List<String> find(String regex, String glob) throws IOException {
    var wanted = Repository.ROOT.getFileSystem().getPathMatcher(glob);
    try (Stream<Path> files = Files.walk(Repository.ROOT)) {
      return files
          .filter(file -> wanted.matches(Repository.ROOT.relativize(file)))
          .flatMap(file -> matches(regex, Repository.read(file)).stream())
          .toList();
    }
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
