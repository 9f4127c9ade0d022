import java.io.*;
import java.net.http.*;
import java.util.List;
import org.rql4j.Engine;
import org.rql4j.mcp.*;

public class Main {
  record Shop(List<Integer> orders) {}

  static final String CALL =
      "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'rql-query','arguments':{'query':'orders | sum $'}}}"
          .replace('\'', '"');

  public static void main(String[] args) throws Exception {
    var shop = new Shop(List.of(4000, 321));
    int port = 0;
    String token = "a-token-for-this-test-only";
    // From the manual:
    Engine engine = Engine.builder().source("orders", shop::orders).mutations(true).build();
    McpHttpServer server = McpHttpServer.builder(engine).port(port).token(token).start();

    try (server) {
      var request =
          HttpRequest.newBuilder(server.url())
              .header("Authorization", "Bearer " + server.token())
              .header("Content-Type", "application/json")
              .header("Accept", "application/json, text/event-stream")
              .POST(HttpRequest.BodyPublishers.ofString(CALL));
      var reply = HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
      System.out.println(reply.statusCode() + " " + reply.body().contains("4321"));
    }
    System.setIn(InputStream.nullInputStream());
    // From the manual:
    McpStdioServer.serve(engine);

  }
}
