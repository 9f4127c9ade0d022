package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McpHttpServerTest {
  private static final String WRITE =
      """
      {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"rql-mutate","arguments":{"query":"orders | set note = 'written'"}}}""";

  private final Shop shop = new Shop();
  private final McpHttpServer server =
      McpHttpServer.builder(shop.engine())
          .allowHost("Proxy.example")
          .allowOrigin("app://editor")
          .start();

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aClientReadsAndChangesTheHost() {
    try (McpSyncClient client = clientOf(server.url().toString(), "Bearer " + server.token())) {
      Shop.listQueryPreviewWriteAndUndo(client);
    }
    assertThat(shop.callers).hasSize(2).containsOnly(new McpCaller("127.0.0.1", "tester"));
  }

  @ParameterizedTest
  @CsvSource({
    "Authorization, , 401",
    "Authorization, Bearer 0123456789abcdef, 401",
    "Authorization, Bearer, 401",
    "Origin, https://pages.example, 403",
    "Origin, http://localhost:3000, 403",
    "Origin, null, 403",
    "Origin, app://editor, 200",
    "Host, pages.example, 421",
    "Host, localhost.pages.example, 421",
    "Host, proxy.example:443, 200",
    "Host, LOCALHOST, 200",
    "Host, [::1]:7777, 200",
    "Host, , 421",
    "MCP-Protocol-Version, garbage, 400",
    "MCP-Protocol-Version, 2026-07-28, 400",
    "MCP-Protocol-Version, 2024-11-05, 400",
    "MCP-Protocol-Version, 2025-03-26, 200",
    "MCP-Protocol-Version, 2025-06-18, 200",
    "MCP-Protocol-Version, 2025-11-25, 200"
  })
  void headersDecideWhetherARequestRuns(String header, String value, int status)
      throws IOException {
    Map<String, String> headers = headers();
    headers.compute(header, (name, old) -> value);
    assertThat(post(headers, WRITE)).isEqualTo(status);
    assertThat(shop.orders.get(0).note).isEqualTo(status == 200 ? "written" : "new");
  }

  @Test
  void aLargeRequestIsRefusedWhetherOrNotItStatesItsLength() throws IOException {
    Map<String, String> headers = headers();
    headers.put("Content-Length", "300000");
    assertThat(post(headers, WRITE)).isEqualTo(413);

    String large = WRITE + " ".repeat(256 * 1024);
    headers.remove("Content-Length");
    headers.put("Transfer-Encoding", "chunked");
    assertThat(
            post(headers, Integer.toHexString(large.length()) + "\r\n" + large + "\r\n0\r\n\r\n"))
        .isEqualTo(413);
    assertThat(shop.orders.get(0).note).isEqualTo("new");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "application/json | application/json, text/event-stream | { | 400 | Invalid message",
        "application/json | application/json, text/event-stream | [] | 400 | Invalid message",
        "application/json | */* | {\"jsonrpc\":\"2.0\",\"id\":null,\"method\":\"ping\"} | 400 | Invalid",
        "application/json | text/html | {} | 400 | Accept header",
        "text/plain | application/json, text/event-stream | {} | 415 | Content-Type"
      })
  void aMalformedRequestGetsAnErrorWithoutAStackTrace(
      String type, String accept, String body, int status, String cause) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(server.url())
            .headers("Authorization", "Bearer " + server.token())
            .headers("Content-Type", type, "Accept", accept)
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> response =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    assertThat(response.body())
        .doesNotContain("stackTrace")
        .startsWith("{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32")
        .contains(cause);
    assertThat(response.statusCode()).isEqualTo(status);
  }

  @Test
  void theGuideShowsWhatTheSourcesHoldWhenAClientConnects() {
    var late = new Shop();
    Shop.Order order = late.orders.remove(0);
    try (McpHttpServer early = McpHttpServer.builder(late.engine()).start();
        McpSyncClient client = clientOf(early.url().toString(), "Bearer " + early.token())) {
      late.orders.add(order);
      assertThat(client.initialize().instructions()).contains("List<Order>");
      assertThat(early.token()).isNotEqualTo(server.token());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2025-03-26, 2025-03-26, 200",
    "2025-06-18, 2025-06-18, 400",
    "1999, 2025-11-25, 400"
  })
  void takesBatchesInTheVersionThatHasThem(String asked, String agreed, int status)
      throws Exception {
    String start =
        "{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"initialize\",\"params\":{\"protocolVersion\":\"%s\"}}";
    assertThat(send(agreed, start.formatted(asked)).body())
        .contains("\"protocolVersion\":\"" + agreed + "\"");

    String notice = "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}";
    assertThat(send(agreed, notice).statusCode()).isEqualTo(202);
    String ping = "{\"jsonrpc\":\"2.0\",\"id\":\"p\",\"method\":\"ping\"}";
    HttpResponse<String> batch = send(agreed, "[" + WRITE + "," + notice + "," + ping + "]");
    assertThat(batch.statusCode()).isEqualTo(status);
    assertThat(shop.orders.get(0).note).isEqualTo(status == 200 ? "written" : "new");
    assertThat(batch.body().endsWith(",{\"jsonrpc\":\"2.0\",\"id\":\"p\",\"result\":{}}]"))
        .isEqualTo(status == 200);
  }

  private HttpResponse<String> send(String version, String body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(server.url())
            .headers("Authorization", "Bearer " + server.token(), "MCP-Protocol-Version", version)
            .headers("Content-Type", "application/json; charset=utf-8")
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void aClientThatStallsIsDropped() throws IOException {
    try (McpHttpServer impatient =
            McpHttpServer.builder(shop.engine()).patience(Duration.ofMillis(100)).start();
        var socket = new Socket(InetAddress.getLoopbackAddress(), impatient.url().getPort())) {
      socket.setSoTimeout(60_000);
      socket.getOutputStream().write("POST /mcp HTTP/1.1\r\nHost: local".getBytes(UTF_8));
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }
  }

  @Test
  void itsThreadsKeepNoProgramAlive() {
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(t -> t.getName().startsWith("rql-mcp") || t.getName().startsWith("HTTP-Disp"))
        .isNotEmpty()
        .allMatch(Thread::isDaemon);
  }

  @Test
  void aWeakTokenAndATakenPortAreNamed() {
    McpHttpServer.Builder second = McpHttpServer.builder(shop.engine());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> second.token("short"))
        .withMessageContaining("16");
    assertThatIllegalArgumentException().isThrownBy(() -> second.token(null));
    assertThatThrownBy(second.port(server.url().getPort())::start)
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageStartingWith("cannot listen on 127.0.0.1:" + server.url().getPort());
  }

  static McpSyncClient clientOf(String url, String authorization) {
    return McpClient.sync(
            HttpClientStreamableHttpTransport.builder(url)
                .httpRequestCustomizer(
                    (request, method, endpoint, body, context) ->
                        request
                            .setHeader("Authorization", authorization)
                            .setHeader("User-Agent", "tester"))
                .build())
        .build();
  }

  private Map<String, String> headers() {
    var headers = new LinkedHashMap<String, String>();
    headers.put("Host", server.url().getAuthority());
    headers.put("Authorization", "Bearer " + server.token());
    headers.put("Accept", "application/json, text/event-stream");
    headers.put("Content-Type", "application/json");
    headers.put("Content-Length", String.valueOf(WRITE.length()));
    return headers;
  }

  /** Over a plain socket to the test's own server, as Java's HTTP client lets nobody set Host. */
  private int post(Map<String, String> headers, String body) throws IOException {
    var request = new StringBuilder("POST /mcp HTTP/1.1\r\n");
    headers.forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
    try (var socket =
        new Socket(InetAddress.getByName(server.url().getHost()), server.url().getPort())) {
      socket.getOutputStream().write((request + "\r\n" + body).getBytes(UTF_8));
      String status =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
      return Integer.parseInt(status.split(" ")[1]);
    }
  }
}
