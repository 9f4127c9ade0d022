package org.rql4j.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.rql4j.Engine;
import org.rql4j.change.ChangePolicy;

/** A noisy host, and what a client should be able to do with it on any transport. */
public final class Shop {
  final List<Order> orders = new ArrayList<>(List.of(new Order()));
  final List<Object> callers = new CopyOnWriteArrayList<>();

  public static final class Order {
    public final int id = 7;
    public String note = "new";

    public int getTotal() {
      System.out.println("computing a total");
      return 120;
    }
  }

  public static void main(String[] args) throws IOException {
    Engine engine = new Shop().engine();
    McpStdioServer.serve(engine);
  }

  List<Order> orders() {
    return orders;
  }

  Engine engine() {
    return Engine.builder()
        .source("orders", this::orders)
        .source("callers", () -> callers.stream().map(Object::toString))
        .mutations(true)
        .changes(ChangePolicy.defaults().withCommitted(batch -> callers.add(batch.caller())))
        .build();
  }

  static void listQueryPreviewWriteAndUndo(McpSyncClient client) {
    assertThat(client.initialize().instructions()).contains("# RQL", "`orders`: List<Order>");
    List<McpSchema.Tool> tools = client.listTools().tools();
    assertThat(tools)
        .extracting(McpSchema.Tool::name)
        .containsExactly("rql-query", "rql-mutate", "rql-schema");
    assertThat(tools)
        .extracting(t -> t.annotations().readOnlyHint())
        .containsExactly(true, false, true);
    assertThat(tools)
        .extracting(t -> t.annotations().destructiveHint())
        .containsExactly(false, true, false);

    String read = "orders | select note total";
    String write = "orders | set note = \"Grüße 🙂\"";
    assertThat(call(client, "rql-schema", Map.of("guide", true), false))
        .isEqualTo(client.getServerInstructions());
    assertThat(call(client, "rql-schema", Map.of(), false)).contains("note string");
    assertThat(call(client, "rql-query", Map.of("query", write), true))
        .contains("permission-denied");
    assertThat(call(client, "rql-mutate", Map.of("query", write, "dryRun", true), true))
        .contains("dry_run");
    assertThat(call(client, "rql-mutate", Map.of("query", write, "dry_run", true), false))
        .startsWith("DRY RUN");
    assertThat(call(client, "rql-query", Map.of("query", read), false))
        .isEqualTo("1 result\nnote|total\nnew|120");
    assertThat(call(client, "rql-mutate", Map.of("query", write), false))
        .endsWith("Order#7|note|new|Grüße 🙂");
    assertThat(call(client, "rql-query", Map.of("query", read), false)).endsWith("Grüße 🙂|120");
    call(client, "rql-mutate", Map.of("query", "undo"), false);
    assertThat(call(client, "rql-query", Map.of("query", read), false)).endsWith("new|120");
  }

  static String call(
      McpSyncClient client, String tool, Map<String, Object> arguments, boolean fails) {
    McpSchema.CallToolResult result =
        client.callTool(McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
    String text = ((McpSchema.TextContent) result.content().get(0)).text();
    assertThat(result.isError()).as(text).isEqualTo(fails);
    return text;
  }
}
