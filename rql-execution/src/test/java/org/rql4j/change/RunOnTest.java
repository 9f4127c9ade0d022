package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rql4j.change.Changes.WRITE;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.members;
import static org.rql4j.change.Changes.refusal;

import java.util.ArrayList;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

class RunOnTest {
  private static final QueryOptions HASTY = WRITE.withBudget(Budget.TIMEOUT_MS, 1);

  private final Shop shop = new Shop();

  @Test
  void everythingThatTouchesTheHostRunsOnItsExecutor() throws Exception {
    ExecutorService game = Executors.newSingleThreadExecutor();
    try {
      Set<Thread> threads = ConcurrentHashMap.newKeySet();
      var self = new AtomicReference<Engine>();
      Engine engine =
          shop.builder()
              .source(
                  "shop",
                  () -> {
                    threads.add(Thread.currentThread());
                    return shop;
                  })
              .adapter(
                  members(
                      Shop.class,
                      members -> members.method("redo", target -> self.get().history().redo())))
              .changes(
                  ChangePolicy.defaults()
                      .withCommitted(batch -> threads.add(Thread.currentThread())))
              .runOn(game)
              .build();
      self.set(engine);
      assertThat(engine.execute("shop.orders | count").value()).isEqualTo(3L);
      assertThat(engine.schema() + engine.schema("Order") + engine.manifest()).contains("Order");
      assertThat(engine.coerce("shop.ada", Shop.Customer.class)).isSameAs(shop.ada);
      assertThat(engine.apply(engine.review("shop.orders | set total = 1", WRITE).token()).ok())
          .isTrue();
      assertThat(engine.history().undo().ok()).isTrue();
      change(engine, "shop | call redo");
      assertThat(shop.totals()).containsOnly(1.0);
      assertThat(threads).containsExactly(game.submit(Thread::currentThread).get());
    } finally {
      game.shutdown();
    }
  }

  @Test
  void aRequestThatTimedOutWaitingNeverRuns() {
    var queue = new ArrayList<Runnable>();
    assertThat(
            failure(
                shop.builder().runOn(queue::add).build().execute("orders | set total = 1", HASTY)))
        .contains("timeout", "nothing ran");
    assertThat(queue).hasSize(1).allSatisfy(Runnable::run);
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
  }

  @Test
  void norDoesOneThatWaitedTooLongForALock() {
    Executor slowLock =
        task -> {
          new CompletableFuture<>().completeOnTimeout(task, 5, TimeUnit.MILLISECONDS).join();
          task.run();
        };
    assertThat(
            failure(
                shop.builder().runOn(slowLock).build().execute("orders | set total = 1", HASTY)))
        .contains("nothing ran");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
  }

  @Test
  void aRequestThatHasBegunIsWaitedForEvenAfterAnInterrupt() {
    Thread caller = Thread.currentThread();
    Engine engine =
        shop.builder()
            .changes(ChangePolicy.defaults().withBeforeWrite(batch -> caller.interrupt()))
            .runOn(task -> new Thread(task).start())
            .build();
    QueryResult result = engine.execute("orders | set total = 1", WRITE);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.ok()).isTrue();
  }

  @Test
  void anExecutorsFailureIsADiagnostic() {
    Executor closed =
        task -> {
          throw new RejectedExecutionException();
        };
    assertThat(failure(shop.builder().runOn(closed).build().execute("orders")))
        .contains("nothing ran");
    Executor failedCommit =
        task -> {
          task.run();
          throw new IllegalStateException();
        };
    assertThat(refusal(shop.builder().runOn(failedCommit).build(), "orders | set total = 1"))
        .contains("may not have been kept");
  }

  @Test
  void noErrorEscapesIntoTheExecutor() {
    var returned = new AtomicInteger();
    Engine engine =
        shop.builder()
            .adapter(
                members(
                    Shop.Order.class,
                    members ->
                        members.method(
                            "melt",
                            order -> {
                              throw new OutOfMemoryError("molten");
                            })))
            .runOn(
                task -> {
                  task.run();
                  returned.incrementAndGet();
                })
            .build();
    assertThat(refusal(engine, "orders | call melt")).contains("call-threw", "molten");
    assertThatThrownBy(() -> engine.coerce("true", int.class)).isInstanceOf(RqlException.class);
    assertThat(returned).hasValue(2);
  }

  @Test
  void aChangeDoesNotBeginWhileAnotherIsUnderWay() {
    var second = new AtomicReference<Supplier<QueryResult>>();
    var outcomes = new ArrayList<QueryResult>();
    Engine engine =
        shop.engine(
            ChangePolicy.defaults()
                .withBeforeWrite(
                    batch -> outcomes.add(CompletableFuture.supplyAsync(second.get()).join())));
    second.set(() -> engine.execute("orders | set total = 2", HASTY));
    change(engine, "orders | set total = 1");
    assertThat(failure(outcomes.get(0))).contains("another change was still under way");
    assertThat(shop.totals()).containsOnly(1.0);
  }
}
