package org.rql4j.benchmarks.agents;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.rql4j.Engine;
import org.rql4j.demo.DemoModule;
import org.rql4j.demo.world.World;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.mcp.McpHttpServer;
import org.rql4j.tools.AgentTools;

/**
 * Times one query three ways: on the engine, through its tool, and from the MCP SDK's client over
 * HTTP on loopback. Client and server share this JVM, so the last figure includes the client's
 * work.
 */
public final class CallOverhead {
  private static final String QUERY = Question.ALL.get(0).query();
  private static final int FIRST_CALLS = 100;
  private static final int WARM_UP = 10_000;
  private static final int MEASURED = 5_000;

  private CallOverhead() {}

  /** Prints a Markdown table. */
  public static void main(String[] args) {
    World world = World.generate(World.MIN_SIZE, World.DEFAULT_SEED);
    Engine engine = Engine.builder().module(new DemoModule(world)).build();
    AgentTools tools = AgentTools.of(engine);
    Map<String, Object> arguments = Map.of("query", QUERY);
    var request = McpSchema.CallToolRequest.builder(AgentTools.QUERY).arguments(arguments).build();
    Supplier<String> direct = () -> AgentFormat.render(engine.execute(QUERY), OutputFormat.TABLE);
    String expected = direct.get();

    try (McpHttpServer server = McpHttpServer.builder(tools).start();
        McpSyncClient client = clientOf(server)) {
      client.initialize();
      Supplier<String> overHttp =
          () -> ((McpSchema.TextContent) client.callTool(request).content().get(0)).text();
      System.out.println("| Route | Median, ms | 99th percentile, ms |\n|---|---:|---:|");
      print(
          "MCP over HTTP, the first " + FIRST_CALLS + " calls",
          time(overHttp, expected, FIRST_CALLS));
      double bare = printWarm("Engine and table text", direct, expected);
      printWarm(
          "Tool, in process", () -> tools.call(AgentTools.QUERY, arguments, null).text(), expected);
      double remote = printWarm("MCP over HTTP", overHttp, expected);
      System.out.printf(Locale.ROOT, "%nA warm call over HTTP adds %.3f ms.%n", remote - bare);
    }
  }

  private static McpSyncClient clientOf(McpHttpServer server) {
    return McpClient.sync(
            HttpClientStreamableHttpTransport.builder(server.url().toString())
                .httpRequestCustomizer(
                    (request, method, url, body, context) ->
                        request.setHeader("Authorization", "Bearer " + server.token()))
                .build())
        .build();
  }

  private static double printWarm(String route, Supplier<String> call, String expected) {
    time(call, expected, WARM_UP);
    return print(route, time(call, expected, MEASURED));
  }

  /** Prints a row, and returns its median. */
  private static double print(String route, double[] sorted) {
    double median = sorted[sorted.length / 2];
    System.out.printf(
        Locale.ROOT, "| %s | %.3f | %.3f |%n", route, median, sorted[sorted.length * 99 / 100]);
    return median;
  }

  /** The milliseconds of each call, sorted. */
  private static double[] time(Supplier<String> call, String expected, int calls) {
    var millis = new double[calls];
    for (int i = 0; i < calls; i++) {
      long start = System.nanoTime();
      String answer = call.get();
      millis[i] = (System.nanoTime() - start) / 1e6;
      if (!answer.equals(expected)) {
        throw new IllegalStateException("a wrong answer: " + answer);
      }
    }
    Arrays.sort(millis);
    return millis;
  }
}
