package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.change.ChangePolicy;
import org.rql4j.module.HostFunction;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/** Each blocked call here would wait for ever, so any answer at all is one on time. */
@Timeout(120)
class WorkerThreadsTest {
  private final CompletableFuture<Boolean> gate = new CompletableFuture<>();
  private final List<Thread> blocked = new CopyOnWriteArrayList<>();
  private final ExecutorService others = Executors.newCachedThreadPool();
  private final Pump pump = new Pump();
  private final Engine.Builder builder =
      Engine.builder()
          .source("pump", () -> pump)
          .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 200))
          .mutations(true);

  public final class Pump {
    public volatile int level;

    public boolean isReady() {
      blocked.add(Thread.currentThread());
      return gate.join();
    }

    @RqlCallable
    public void prime() {
      level = isReady() ? 7 : 0;
    }
  }

  @AfterEach
  void freeAll() {
    gate.complete(true);
    others.shutdown();
  }

  /** The answer to a request that got as far as it could; a slow machine may time it out before. */
  private static String answer(AgentTools tools, String tool, String query, String sign) {
    String text;
    do {
      text = tools.call(tool, Map.of("query", query), null).text();
    } while (!text.contains(sign) && text.contains("error timeout"));
    return text;
  }

  private void awaitBlocked() throws InterruptedException {
    gate.complete(true);
    for (Thread thread : blocked) {
      thread.join();
    }
  }

  @Test
  void aBlockedGetterCostsOneRequestAndItsRepeatsAreCutShort() throws Exception {
    AgentTools tools = AgentTools.of(builder.build()).onWorkerThreads();
    while (blocked.size() < 16) {
      var calls =
          IntStream.range(0, 16)
              .mapToObj(i -> others.submit(() -> Depot.query(tools, "pump | get ready")))
              .toList();
      for (var call : calls) {
        assertThat(call.get()).startsWith("error timeout");
      }
    }
    assertThat(Depot.query(tools, "pump | get ready")).contains("still blocked", "nothing ran");
    assertThat(answer(tools, AgentTools.QUERY, "pump | count", "none")).isEqualTo("1");
    awaitBlocked();
    assertThat(answer(tools, AgentTools.QUERY, "pump | where ready | count", "none"))
        .isEqualTo("1");
  }

  @Test
  void aChangeThatWasGivenUpIsNeverMade() throws Exception {
    AgentTools tools = AgentTools.of(builder.build()).onWorkerThreads();
    assertThat(answer(tools, AgentTools.MUTATE, "pump | where ready | set level = 1", "not return"))
        .contains("nothing was changed");
    awaitBlocked();
    assertThat(pump.level).isZero();
  }

  @Test
  void aCallThatHasBegunIsNotSaidToHaveChangedNothing() throws Exception {
    AgentTools tools = AgentTools.of(builder.build()).onWorkerThreads();
    assertThat(answer(tools, AgentTools.MUTATE, "pump | call prime()", "had begun"))
        .contains("may still complete");
    awaitBlocked();
    assertThat(pump.level).isEqualTo(7);
  }

  @Test
  void theCallerIsAnsweredWhileTheExecutorOrASourceIsStuck() {
    builder.source("stuck", pump::isReady).runOn(others);
    AgentTools tools = AgentTools.of(builder.build()).onWorkerThreads();
    assertThat(tools.call(AgentTools.SCHEMA, Map.of(), null).text()).startsWith("error timeout");
  }

  @Test
  void anApprovalMayQueryTheEngineAndThenTakeItsTime() {
    var engine = new AtomicReference<Engine>();
    ChangePolicy approval =
        ChangePolicy.defaults()
            .withBeforeWrite(
                batch -> {
                  engine.get().execute("pump | count");
                  blocked.add(Thread.currentThread());
                  gate.completeOnTimeout(true, 600, TimeUnit.MILLISECONDS).join();
                });
    engine.set(builder.changes(approval).build());
    AgentTools tools = AgentTools.of(engine.get()).onWorkerThreads();
    while (blocked.isEmpty()) {
      tools.call(AgentTools.MUTATE, Map.of("query", "pump | set level = 1"), null);
    }
    assertThat(gate).isDone();
  }

  @Test
  void aHostsToolMayOutlastTheTimeoutAndSeesWhatTheDecoratorCarries() {
    var user = new ThreadLocal<String>();
    HostFunction whoami =
        HostFunction.of(
            "whoami",
            arguments -> {
              Thread.sleep(600);
              throw new IllegalStateException("I am " + user.get());
            });
    AgentTools tools =
        AgentTools.of(
                Engine.builder().budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 200)).build())
            .withReading(whoami)
            .onWorkerThreads(
                work -> {
                  String name = user.get();
                  return () -> {
                    user.set(name);
                    work.run();
                  };
                });
    user.set("ada");
    assertThat(tools.call("whoami", Map.of(), null).text()).contains("I am ada");
  }
}
