package org.rql4j.cli;

import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.McpHttpClientTransportAuthorizationException;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.text.PlanText;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/** The tools of a running host, over MCP. */
final class RemoteTools implements ToolClient {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** Under a shared token this is all that the host's audit log learns of who is asking. */
  private static final String CLIENT =
      "rql for " + System.getProperty("user.name", "").replaceAll("\\P{Graph}", "_");

  private final URI url;
  private final McpSyncClient client;
  private final List<String> names;

  RemoteTools(URI url, @Nullable String token) {
    this.url = url;
    String path = url.getRawPath();
    var transport =
        HttpClientStreamableHttpTransport.builder(url.resolve("/").toString())
            .endpoint(path.length() <= 1 ? "/mcp" : path)
            .httpRequestCustomizer(
                (request, method, endpoint, body, context) -> {
                  request.setHeader("User-Agent", CLIENT);
                  if (token != null) {
                    request.setHeader("Authorization", "Bearer " + token);
                  }
                })
            .build();
    client = McpClient.sync(transport).requestTimeout(PATIENCE).build();
    try {
      ask(client::initialize);
      names = ask(client::listTools).tools().stream().map(McpSchema.Tool::name).toList();
    } catch (CommandFailure e) {
      client.close();
      throw e;
    }
  }

  @Override
  public boolean offers(String tool) {
    return names.contains(tool);
  }

  @Override
  public ToolResult call(String tool, Map<String, Object> arguments) {
    if (tool.equals(AgentTools.MUTATE) && !offers(tool)) {
      return new ToolResult(
          "error permission-denied: the host allows no changes, or none with this token", true);
    } else if (!offers(tool)) {
      return new ToolResult(
          PlanText.printable(
              "error: the host has no tool " + tool + "; it has " + String.join(", ", names)),
          true);
    }
    var request = McpSchema.CallToolRequest.builder(tool).arguments(arguments).build();
    McpSchema.CallToolResult result = ask(() -> client.callTool(request));
    String text =
        result.content().stream()
            .map(part -> part instanceof McpSchema.TextContent content ? content.text() : "")
            .collect(Collectors.joining("\n"));
    return new ToolResult(PlanText.printable(text), requireNonNullElse(result.isError(), false));
  }

  @Override
  public String guide() {
    return PlanText.printable(
        requireNonNullElse(client.getServerInstructions(), "The host sent no guide."));
  }

  @Override
  public void close() {
    client.closeGracefully();
  }

  private <T> T ask(Supplier<T> request) {
    try {
      return request.get();
    } catch (RuntimeException e) {
      throw new CommandFailure("cannot use " + url + ": " + PlanText.printable(reason(e)));
    }
  }

  private static String reason(Throwable failure) {
    if (failure instanceof McpHttpClientTransportAuthorizationException) {
      return "it refuses the request; give its token in RQL_TOKEN or with --token";
    } else if (failure instanceof ConnectException) {
      return "nothing answers there";
    }
    Throwable cause = failure.getCause();
    return cause != null
        ? reason(cause)
        : requireNonNullElse(failure.getMessage(), failure.toString())
            .lines()
            .findFirst()
            .orElse("");
  }
}
