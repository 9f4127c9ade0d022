package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.rql4j.Engine;
import org.rql4j.json.PlainJson;
import org.rql4j.result.RqlException;
import org.rql4j.tools.AgentTools;

/**
 * An MCP server on standard input and output, for a program that its client starts.
 *
 * <p>It answers each request before it reads the next.
 */
public final class McpStdioServer {
  /** The first version differs from the later ones on HTTP alone. */
  private static final List<String> VERSIONS =
      Stream.concat(Dispatcher.VERSIONS.stream(), Stream.of("2024-11-05")).toList();

  private final Dispatcher dispatcher;
  private final OutputStream out;
  private McpCaller caller = new McpCaller("stdio", "");
  private boolean batches;

  private McpStdioServer(AgentTools tools, OutputStream out) {
    this.dispatcher = new Dispatcher(tools.onWorkerThreads(), VERSIONS);
    this.out = out;
  }

  /** Serves the engine's tools, as {@link #serve(Supplier)} does. */
  public static void serve(Engine engine) throws IOException {
    serve(() -> AgentTools.of(engine));
  }

  /**
   * Serves until standard input ends. Meanwhile, and while {@code startUp} runs, whatever the
   * program prints to {@link System#out} goes to standard error, where it cannot break the
   * protocol.
   */
  public static void serve(Supplier<AgentTools> startUp) throws IOException {
    PrintStream protocol = System.out;
    System.setOut(System.err);
    try {
      serve(startUp.get(), System.in, protocol);
    } finally {
      System.setOut(protocol);
    }
  }

  /** Serves on these streams until the input ends. It closes neither. */
  static void serve(AgentTools tools, InputStream in, OutputStream out) throws IOException {
    var server = new McpStdioServer(tools, out);
    var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isBlank()) {
        server.handle(line);
      }
    }
  }

  private void handle(String line) throws IOException {
    Object message;
    try {
      message = PlainJson.read(line);
    } catch (RqlException malformed) {
      String why = malformed.diagnostic().message();
      send(Dispatcher.error(null, Dispatcher.PARSE_ERROR, "Invalid message: " + why));
      return;
    }
    if (message instanceof Map<?, ?> request
        && "initialize".equals(request.get("method"))
        && request.get("params") instanceof Map<?, ?> params) {
      batches = dispatcher.agreedVersion(params).equals(Dispatcher.VERSION_WITH_BATCHES);
      if (params.get("clientInfo") instanceof Map<?, ?> client
          && client.get("name") instanceof String name) {
        caller = new McpCaller(caller.peer(), name);
      }
    }
    Object answer = dispatcher.answer(message, batches, caller);
    if (answer != null) {
      send(answer);
    }
  }

  private void send(Object message) throws IOException {
    out.write((PlainJson.write(message) + "\n").getBytes(UTF_8));
    out.flush();
  }
}
