package org.rql4j.benchmarks.agents;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import io.modelcontextprotocol.json.McpJsonDefaults;
import java.io.IOException;
import java.util.Map;
import org.rql4j.Engine;
import org.rql4j.demo.DemoModule;
import org.rql4j.demo.world.World;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.mcp.McpTools;
import org.rql4j.result.QueryResult;
import org.rql4j.tools.AgentTools;

/** Counts, on the demo world, the tokens of the tools' definitions and of twenty answers. */
public final class TokenCounts {
  private static final Encoding TOKENS =
      Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
  private static final ObjectMapper JSON = new ObjectMapper();

  private final World world = World.generate(World.MIN_SIZE, World.DEFAULT_SEED);
  private final Engine engine =
      Engine.builder().module(new DemoModule(world)).mutations(true).build();
  private final AgentTools tools = AgentTools.of(engine);

  TokenCounts() {}

  /** The tokens of one question's query, and of three ways to get its answer. */
  record Cost(int query, int answer, int jsonRows, int dump) {
    Cost plus(Cost more) {
      return new Cost(
          query + more.query, answer + more.answer, jsonRows + more.jsonRows, dump + more.dump);
    }

    String asRow(String title) {
      return "| " + title + " | " + query + " | " + answer + " | " + jsonRows + " | " + dump + " |";
    }
  }

  /** Prints two Markdown tables. */
  public static void main(String[] args) throws IOException {
    new TokenCounts().print();
  }

  private void print() throws IOException {
    System.out.println("| Text | Tokens (" + TOKENS.getName() + ") |\n|---|---:|");
    System.out.println("| The three tool definitions, as MCP lists them | " + definitions() + " |");
    System.out.println(
        "| The language guide, with sources and examples | " + languageGuide() + " |");
    System.out.println("| Both | " + (definitions() + languageGuide()) + " |");
    System.out.println(
        "| The demo module's own guide | " + (count(tools.guide()) - languageGuide()) + " |");
    System.out.println("| The demo world's schema | " + count(engine.schema()) + " |");
    System.out.println("\n| Question | Query | RQL's answer | Same rows as JSON | JSON dump |");
    System.out.println("|---|---:|---:|---:|---:|");
    var total = new Cost(0, 0, 0, 0);
    for (Question question : Question.ALL) {
      Cost cost = costOf(question);
      System.out.println(cost.asRow(question.text()));
      total = total.plus(cost);
    }
    System.out.println(total.asRow("All"));
  }

  int definitions() throws IOException {
    return count(
        McpJsonDefaults.getMapper()
            .writeValueAsString(
                McpTools.specifications(tools, exchange -> null).stream()
                    .map(specification -> specification.tool())
                    .toList()));
  }

  /** The guide up to the first module's section. */
  int languageGuide() {
    String guide = tools.guide();
    return count(
        guide.substring(0, guide.indexOf("\n\n## " + engine.guides().keySet().iterator().next())));
  }

  Cost costOf(Question question) throws IOException {
    QueryResult result = engine.execute(question.query());
    String answer = tools.call(AgentTools.QUERY, Map.of("query", question.query()), null).text();
    boolean empty = result.total() == 0 && result.value() == null;
    if (empty || result.truncated() || answer.startsWith("warning")) {
      throw new IllegalStateException("no full answer to '" + question.text() + "': " + answer);
    }
    return new Cost(
        count(question.query()),
        count(answer),
        count(asJsonRows(result)),
        count(ObjectDump.of(question.toRead().apply(world))));
  }

  /** A compact array with an object for each row; a single value stands bare. */
  private static String asJsonRows(QueryResult result) throws IOException {
    JsonNode json = JSON.readTree(AgentFormat.render(result, OutputFormat.JSON));
    if (json.has("value")) {
      return json.get("value").toString();
    }
    ArrayNode objects = JSON.createArrayNode();
    for (JsonNode row : json.get("rows")) {
      ObjectNode object = objects.addObject();
      for (int i = 0; i < row.size(); i++) {
        object.set(result.columns().get(i), row.get(i));
      }
    }
    return objects.toString();
  }

  private static int count(String text) {
    return TOKENS.countTokensOrdinary(text);
  }
}
