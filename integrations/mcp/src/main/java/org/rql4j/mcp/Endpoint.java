package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.json.PlainJson;
import org.rql4j.result.RqlException;

/** Streamable HTTP without sessions or streams: each POST gets one JSON answer. */
final class Endpoint implements HttpHandler {
  static final String PATH = "/mcp";

  private static final Pattern JSON = Pattern.compile("(?i)\\s*application/json\\s*(;.*)?");
  private static final Pattern ACCEPTS_JSON = Pattern.compile("(?i)application/(json|\\*)|\\*/\\*");

  private final Guard guard;
  private final int maxRequestBytes;
  private final Exchanges exchanges;

  Endpoint(Guard guard, int maxRequestBytes, Exchanges exchanges) {
    this.guard = guard;
    this.maxRequestBytes = maxRequestBytes;
    this.exchanges = exchanges;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        Object answer = answer(exchange);
        boolean malformed = answer instanceof Map<?, ?> single && single.get("id") == null;
        send(exchange, answer == null ? 202 : malformed ? 400 : 200, answer);
      } catch (Refusal refusal) {
        Headers response = exchange.getResponseHeaders();
        if (refusal.status == 401) {
          response.set("WWW-Authenticate", "Bearer");
        } else if (refusal.status == 405) {
          response.set("Allow", "POST");
        }
        send(exchange, refusal.status, Dispatcher.error(null, refusal.code, refusal.reason));
      }
    }
  }

  private @Nullable Object answer(HttpExchange exchange) throws IOException, Refusal {
    Headers request = exchange.getRequestHeaders();
    Dispatcher dispatcher = guard.admit(request);
    String version = header(request, "MCP-Protocol-Version", Dispatcher.VERSION_WITH_BATCHES);
    if (!PATH.equals(exchange.getRequestURI().getPath())) {
      throw new Refusal(404, "this server has only the path " + PATH);
    } else if (!Dispatcher.VERSIONS.contains(version)) {
      throw new Refusal(400, "MCP-Protocol-Version must be one of " + Dispatcher.VERSIONS);
    } else if (!exchange.getRequestMethod().equals("POST")) {
      throw new Refusal(405, "this server has no streams or sessions, and takes only POST");
    } else if (!ACCEPTS_JSON.matcher(header(request, "Accept", "*/*")).find()) {
      throw new Refusal(400, "the Accept header must have application/json");
    } else if (!JSON.matcher(header(request, "Content-Type", "")).matches()) {
      throw new Refusal(415, "Content-Type must be application/json");
    }
    Object message = read(exchange);
    var caller =
        new McpCaller(
            exchange.getRemoteAddress().getAddress().getHostAddress(),
            header(request, "User-Agent", ""));
    boolean batches = version.equals(Dispatcher.VERSION_WITH_BATCHES);
    return exchanges.<@Nullable Object>untimed(() -> dispatcher.answer(message, batches, caller));
  }

  private static String header(Headers request, String name, String otherwise) {
    return String.join(", ", request.getOrDefault(name, List.of(otherwise)));
  }

  private @Nullable Object read(HttpExchange exchange) throws IOException, Refusal {
    var tooLarge = new Refusal(413, "a request may have " + maxRequestBytes + " bytes at most");
    // The server has refused a length that is no number.
    String length = exchange.getRequestHeaders().getFirst("Content-Length");
    if (length != null && Long.parseLong(length) > maxRequestBytes) {
      throw tooLarge;
    }
    InputStream in = exchange.getRequestBody();
    byte[] body = in.readNBytes(maxRequestBytes);
    if (in.read() >= 0) {
      throw tooLarge;
    }
    try {
      return PlainJson.read(UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString());
    } catch (CharacterCodingException e) {
      throw new Refusal(400, Dispatcher.PARSE_ERROR, "Invalid message: it is not UTF-8");
    } catch (RqlException e) {
      throw new Refusal(
          400, Dispatcher.PARSE_ERROR, "Invalid message: " + e.diagnostic().message());
    }
  }

  private static void send(HttpExchange exchange, int status, @Nullable Object message)
      throws IOException {
    // The JDK's server sends headers and body apart, and on a kept connection the body then waits
    // 40 ms for an acknowledgement. Only a system property, which is the host's, would turn that
    // off.
    exchange.getResponseHeaders().set("Connection", "close");
    if (message == null || exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] body = PlainJson.write(message).getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "application/json");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
    // Closing would first wait for the rest of a request that has been refused.
    exchange.getResponseBody().flush();
  }
}
