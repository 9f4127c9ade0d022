package org.rql4j.change;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.WRITE;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.text;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** Changes that the host's code keeps past their deadline. */
class DeadlineTest {
  private static final int TIMEOUT_MS = 300;
  private static final QueryOptions HASTY = WRITE.withBudget(Budget.TIMEOUT_MS, TIMEOUT_MS);

  private final Semaphore entered = new Semaphore(0);
  private final Semaphore opened = new Semaphore(0);
  private final List<String> committed = new CopyOnWriteArrayList<>();
  private final Valve valve = new Valve();
  private final Engine engine =
      with(ChangePolicy.defaults().withCommitted(batch -> committed.add(batch.query())));

  public final class Valve {
    public volatile int level;
    public volatile int flow;
    private volatile int pressure;
    private int drains;

    public boolean isReady() {
      block();
      return true;
    }

    public int getPressure() {
      return pressure;
    }

    public void setPressure(int pressure) {
      if (pressure > 0) {
        block();
      }
      this.pressure = pressure;
    }

    @RqlCallable
    public void drain() {
      block();
      drains++;
    }

    @RqlCallable
    public void open() {
      opened.release();
    }
  }

  private void block() {
    entered.release();
    opened.acquireUninterruptibly();
  }

  private Engine with(ChangePolicy policy) {
    return over("x", valve).changes(policy).build();
  }

  /** Loading the engine's classes must not use up a short timeout. */
  @BeforeEach
  void warmUp() {
    change(with(ChangePolicy.defaults()), "x | where level == 0 | set flow = 0; x | call open()");
    opened.drainPermits();
  }

  /**
   * Starts a request, and returns once it is stuck. One that a slow machine times out is resent.
   */
  private CompletableFuture<QueryResult> stuck(Engine on, String query) throws Exception {
    var result = new CompletableFuture<QueryResult>();
    new Thread(() -> result.complete(on.execute(query, HASTY))).start();
    while (!entered.tryAcquire(10, MILLISECONDS)) {
      if (result.isDone()) {
        assertThat(text(result.get())).contains("timeout");
        return stuck(on, query);
      }
    }
    return result;
  }

  private QueryResult freedLate(CompletableFuture<QueryResult> request) throws Exception {
    Thread.sleep(TIMEOUT_MS + 10);
    opened.release();
    return request.get(1, MINUTES);
  }

  @Test
  void aSlowFilterGivesTimeoutAndNoWrite() throws Exception {
    QueryResult late = freedLate(stuck(engine, "x | where ready | set level = 1"));
    assertThat(failure(late)).contains("error timeout");
    assertThat(valve.level).isZero();
    assertThat(committed).isEmpty();
  }

  @Test
  void aSlowValidatorGivesTimeoutAndNoWrite() throws Exception {
    Engine checked =
        with(ChangePolicy.defaults().withValidator(batch -> valve.isReady() ? null : "no"));
    assertThat(failure(freedLate(stuck(checked, "x | set level = 1")))).contains("error timeout");
    assertThat(valve.level).isZero();
  }

  @Test
  void noWriteBeginsAfterASlowOneAndAllAreTakenBack() throws Exception {
    QueryResult late = freedLate(stuck(engine, "x | set pressure = 5, level = 1"));
    assertThat(failure(late)).contains("error timeout", "every assignment was taken back");
    assertThat(List.of(valve.pressure, valve.level)).containsOnly(0);
  }

  @Test
  void noCallBeginsAfterASlowOne() throws Exception {
    QueryResult late = freedLate(stuck(engine, "[1, 2] | call x.drain()"));
    assertThat(failure(late)).contains("error timeout", "completed calls stay done: drain");
    assertThat(valve.drains).isOne();
  }

  @Test
  void theWaitForApprovalDoesNotCount() throws Exception {
    Engine approved = with(ChangePolicy.defaults().withBeforeWrite(batch -> block()));
    assertThat(freedLate(stuck(approved, "x | set level = 1")).ok()).isTrue();
    assertThat(valve.level).isOne();
  }

  @Test
  void aBlockedCallCanBeFreedByAnotherChange() throws Exception {
    CompletableFuture<QueryResult> blocked = stuck(engine, "x | call drain()");
    change(engine.forCaller("bo"), "x | call open()");
    assertThat(blocked.get(1, MINUTES).ok()).isTrue();
    assertThat(committed).containsExactly("x | call open()", "x | call drain()");
  }

  @Test
  void aBlockedGetterHoldsUpNoChange() throws Exception {
    CompletableFuture<QueryResult> blocked = stuck(engine, "x | where ready | set level = 1");
    change(engine, "x | set level = 2; x | call open()");
    assertThat(failure(blocked.get(1, MINUTES))).contains("error timeout");
    assertThat(valve.level).isEqualTo(2);
  }

  @Test
  void aLateRollbackLeavesWhatOthersHaveWrittenSince() throws Exception {
    CompletableFuture<QueryResult> blocked =
        stuck(engine, "x | set level = 1, flow = 1; x | call drain(); x | set level = 9");
    change(engine, "x | set level = 2; x | call open()");
    assertThat(failure(blocked.get(1, MINUTES))).contains("level of Valve@1 could not be restored");
    assertThat(List.of(valve.level, valve.flow)).containsExactly(2, 0);
  }

  @Test
  void noChangeOvertakesAHook() throws Exception {
    Engine audited = with(ChangePolicy.defaults().withCommitted(batch -> block()));
    CompletableFuture<QueryResult> blocked = stuck(audited, "x | set level = 1");
    QueryOptions longer = WRITE.withBudget(Budget.TIMEOUT_MS, 2 * TIMEOUT_MS);
    assertThat(failure(audited.execute("x | set level = 2", longer))).contains("still under way");
    opened.release();
    assertThat(blocked.get(1, MINUTES).ok()).isTrue();
    assertThat(valve.level).isOne();
  }

  @Test
  void everyStreamIsClosedThoughOneFailsToClose() {
    var closed = new CopyOnWriteArrayList<String>();
    Engine streams =
        Engine.builder()
            .source("a", () -> Stream.of(1).onClose(() -> closed.remove(7)))
            .source("b", () -> Stream.of(1).onClose(() -> closed.add("b")))
            .build();
    assertThat(streams.execute("ref('Valve#1')").diagnostics()).isNotEmpty();
    assertThat(closed).containsExactly("b");
  }
}
