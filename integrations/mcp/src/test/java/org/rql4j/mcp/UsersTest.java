package org.rql4j.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.Caller;
import org.rql4j.Engine;

class UsersTest {
  private static final String ADA = "the-token-of-ada-1";
  private static final String BOB = "the-token-of-bob-1";
  private static final String EVE = "the-token-of-eve-1";

  private final Shop shop = new Shop();

  private static McpHttpServer serve(Engine engine, String adasToken, String bobsToken) {
    McpHttpServer server =
        McpHttpServer.builder(engine).user("ada", adasToken).readOnlyUser("bob", bobsToken).start();
    return server;
  }

  private static McpSyncClient client(McpHttpServer server, String token) {
    return McpHttpServerTest.clientOf(server.url().toString(), "Bearer " + token);
  }

  @Test
  void eachPersonHasANameAndAHistory() {
    Map<String, Object> undo = Map.of("query", "undo");
    try (McpHttpServer server =
            McpHttpServer.builder(shop.engine()).user("ada", ADA).user("eve", EVE).start();
        McpSyncClient ada = client(server, ADA);
        McpSyncClient eve = client(server, EVE);
        McpSyncClient shared = client(server, server.token())) {
      Shop.call(ada, "rql-mutate", Map.of("query", "orders | set note = 'hers'"), false);
      Shop.call(eve, "rql-mutate", undo, true);
      Shop.call(shared, "rql-mutate", undo, true);
      assertThat(shop.orders.get(0).note).isEqualTo("hers");
      Shop.call(ada, "rql-mutate", undo, false);
    }
    assertThat(shop.orders.get(0).note).isEqualTo("new");
    assertThat(shop.callers).containsExactly("ada", "ada");
  }

  @Test
  void aReadOnlyTokenChangesNothingAndSourcesKnowWhoAsks() {
    Engine engine =
        Engine.builder()
            .source("orders", shop::orders)
            .source("me", Caller::current)
            .mutations(true)
            .build();
    Map<String, Object> write = Map.of("query", "orders | set note = 'his'");
    try (McpHttpServer server = serve(engine, ADA, BOB);
        McpSyncClient bob = client(server, BOB)) {
      assertThat(Shop.call(bob, "rql-query", Map.of("query", "me"), false)).endsWith("bob");
      assertThat(bob.listTools().tools())
          .extracting(McpSchema.Tool::name)
          .containsExactly("rql-query", "rql-schema");
      assertThatThrownBy(() -> Shop.call(bob, "rql-mutate", write, true))
          .hasMessageContaining("permission-denied");
      Shop.call(bob, "rql-query", write, true);
    }
    assertThat(shop.orders.get(0).note).isEqualTo("new");
  }

  @Test
  void twoPeopleCannotShareAToken() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> serve(shop.engine(), ADA, ADA))
        .withMessage("the token of bob is given twice");
  }
}
