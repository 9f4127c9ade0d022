package org.rql4j.mcp;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.rql4j.tools.AgentTool;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;
import org.slf4j.LoggerFactory;

/** Answers the protocol's JSON-RPC messages with one set of tools, for both transports. */
final class Dispatcher {
  /** The only version that has batches, and the one that a request without a version has. */
  static final String VERSION_WITH_BATCHES = "2025-03-26";

  /** The versions of the protocol that have streamable HTTP, the newest first. */
  static final List<String> VERSIONS = List.of("2025-11-25", "2025-06-18", VERSION_WITH_BATCHES);

  static final int PARSE_ERROR = -32700;
  static final int INVALID_REQUEST = -32600;
  private static final int METHOD_NOT_FOUND = -32601;
  private static final int INVALID_PARAMS = -32602;
  private static final int INTERNAL_ERROR = -32603;
  private static final Duration PATIENCE_FOR_GUIDE = Duration.ofSeconds(10);

  private final AgentTools tools;
  private final List<String> versions;
  private @Nullable FutureTask<String> guide;

  Dispatcher(AgentTools tools, List<String> versions) {
    this.tools = tools;
    this.versions = versions;
  }

  /** The answer to a message or a batch; null if none is due. */
  @Nullable Object answer(@Nullable Object message, boolean batches, McpCaller caller) {
    if (!(message instanceof List<?> batch)) {
      return answerOne(message, caller);
    } else if (batch.isEmpty() || !batches) {
      return error(
          null,
          INVALID_REQUEST,
          "Invalid message: a batch needs " + VERSION_WITH_BATCHES + " and a request");
    }
    List<?> answers =
        batch.stream().map(each -> answerOne(each, caller)).filter(Objects::nonNull).toList();
    return answers.isEmpty() ? null : answers;
  }

  /** The version that answers an {@code initialize} with these parameters. */
  String agreedVersion(Map<?, ?> params) {
    return params.get("protocolVersion") instanceof String asked && versions.contains(asked)
        ? asked
        : versions.get(0);
  }

  static Map<String, @Nullable Object> error(@Nullable Object id, int code, String message) {
    var error = new LinkedHashMap<String, Object>();
    error.put("code", code);
    error.put("message", message);
    return response(id, "error", error);
  }

  private static Map<String, @Nullable Object> response(
      @Nullable Object id, String kind, Object body) {
    var response = new LinkedHashMap<String, @Nullable Object>();
    response.put("jsonrpc", "2.0");
    response.put("id", id);
    response.put(kind, body);
    return response;
  }

  private @Nullable Object answerOne(@Nullable Object message, McpCaller caller) {
    Map<?, ?> request = message instanceof Map<?, ?> object ? object : Map.of();
    Object id = request.get("id");
    if ("2.0".equals(request.get("jsonrpc"))) {
      if (request.get("method") instanceof String method) {
        // The tools keep no state for a client, so no notification concerns them.
        if (!request.containsKey("id")) {
          return null;
        } else if (id instanceof String || id instanceof Number) {
          return answerRequest(id, method, request.get("params"), caller);
        }
      } else if (request.containsKey("result") || request.containsKey("error")) {
        return null;
      }
    }
    return error(null, INVALID_REQUEST, "Invalid message: it is not a JSON-RPC 2.0 request");
  }

  private Object answerRequest(Object id, String method, @Nullable Object given, McpCaller caller) {
    if (!(requireNonNullElse(given, Map.of()) instanceof Map<?, ?> params)) {
      return error(id, INVALID_PARAMS, "the parameters of " + method + " must be an object");
    }
    try {
      return switch (method) {
        case "initialize" -> response(id, "result", initialize(params));
        case "ping" -> response(id, "result", Map.of());
        case "tools/list" ->
            response(
                id,
                "result",
                Map.of("tools", tools.list().stream().map(Dispatcher::define).toList()));
        case "tools/call" -> call(id, params, caller);
        default -> error(id, METHOD_NOT_FOUND, "there is no method " + method);
      };
    } catch (RuntimeException fromTheHost) {
      // The host's interceptor threw. Its message may hold a secret.
      LoggerFactory.getLogger(Dispatcher.class).warn("{} failed", method, fromTheHost);
      return error(id, INTERNAL_ERROR, "the host threw " + fromTheHost.getClass().getName());
    }
  }

  private Map<String, Object> initialize(Map<?, ?> params) {
    String version = Dispatcher.class.getPackage().getImplementationVersion();
    var result = new LinkedHashMap<String, Object>();
    result.put("protocolVersion", agreedVersion(params));
    result.put("capabilities", Map.of("tools", Map.of("listChanged", false)));
    result.put(
        "serverInfo", Map.of("name", "rql", "version", requireNonNullElse(version, "development")));
    try {
      result.put("instructions", guide().get(PATIENCE_FOR_GUIDE.toMillis(), TimeUnit.MILLISECONDS));
    } catch (ExecutionException | TimeoutException hostIsBusy) {
      LoggerFactory.getLogger(Dispatcher.class)
          .warn("A client connects without the guide", hostIsBusy);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
    return result;
  }

  /**
   * The guide is written as a client connects: when the host starts, its sources are empty. Clients
   * share one that is under way, so a source that blocks holds one thread.
   */
  private synchronized Future<String> guide() {
    if (guide == null || guide.isDone()) {
      guide = new FutureTask<>(tools::guide);
      Exchanges.daemon(guide, "rql-mcp-guide").start();
    }
    return guide;
  }

  private static Map<String, Object> define(AgentTool tool) {
    var definition = new LinkedHashMap<String, Object>();
    definition.put("name", tool.name());
    definition.put("description", tool.description());
    definition.put("inputSchema", tool.inputSchema());
    var hints = new LinkedHashMap<String, Object>();
    hints.put("readOnlyHint", tool.readOnly());
    hints.put("destructiveHint", !tool.readOnly());
    hints.put("idempotentHint", tool.readOnly());
    hints.put("openWorldHint", false);
    definition.put("annotations", hints);
    return definition;
  }

  private Object call(Object id, Map<?, ?> params, McpCaller caller) {
    if (!(params.get("name") instanceof String name
        && requireNonNullElse((Object) params.get("arguments"), Map.of())
            instanceof Map<?, ?> given)) {
      return error(id, INVALID_PARAMS, "tools/call needs a name, and its arguments as an object");
    }
    var arguments = new LinkedHashMap<String, @Nullable Object>();
    given.forEach((key, value) -> arguments.put(String.valueOf(key), value));
    ToolResult result = tools.call(name, arguments, caller);
    if (tools.list().stream().noneMatch(tool -> tool.name().equals(name))) {
      return error(id, INVALID_PARAMS, result.text());
    }
    List<?> content = List.of(Map.of("type", "text", "text", result.text()));
    return response(id, "result", Map.of("content", content, "isError", result.isError()));
  }
}
