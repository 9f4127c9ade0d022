package org.rql4j.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpSyncClient;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

class BlockedHostTest {
  public static final class Vault {
    private final CountDownLatch opened = new CountDownLatch(1);

    public int getGold() throws InterruptedException {
      opened.await();
      return 7;
    }
  }

  @Test
  void aGetterThatBlocksCostsItsOwnRequestAlone() throws Exception {
    var vault = new Vault();
    Engine engine =
        Engine.builder()
            .source("vault", () -> vault)
            .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 1_000))
            .build();
    // More calls than the server has threads.
    int calls = 80;
    ExecutorService clients = Executors.newFixedThreadPool(calls);
    try (McpHttpServer server = McpHttpServer.builder(engine).start();
        McpSyncClient client =
            McpHttpServerTest.clientOf(server.url().toString(), "Bearer " + server.token())) {
      client.initialize();
      var answers = new ArrayList<Future<String>>();
      for (int i = 0; i < calls; i++) {
        Map<String, Object> query = Map.of("query", "vault | select x = (gold + " + i + ")");
        answers.add(clients.submit(() -> Shop.call(client, "rql-query", query, true)));
      }
      for (Future<String> answer : answers) {
        assertThat(answer.get()).contains("timeout");
      }
      assertThat(Shop.call(client, "rql-query", Map.of("query", "vault | count"), false))
          .isEqualTo("1");
    } finally {
      vault.opened.countDown();
      clients.shutdown();
    }
  }
}
