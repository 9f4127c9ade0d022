package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(2, 4, 60, TimeUnit.SECONDS, new LinkedBlockingQueue<>(10));
  private final Host host =
      new Host(
          Host.builder()
              .module(Jvm.threads())
              .module(Jvm.threadPools())
              .source("pool", () -> pool)
              .source("common", ForkJoinPool::commonPool)
              .build());

  private List<Integer> sizes() {
    return List.of(pool.getCorePoolSize(), pool.getMaximumPoolSize());
  }

  @Test
  void findsTheThreadsOfADeadlock() throws InterruptedException {
    try (var deadlock = new Deadlock()) {
      assertThat(host.cells("threads | where deadlocked | select name blockedBy.name"))
          .containsExactly("checkout", "refund", "refund", "checkout");
      assertThat(host.cells("threads | where name == \"refund\" | select stack").get(0))
          .contains("Deadlock.take:");
    }
    assertThat(host.run("threads | where deadlocked | count").value()).isEqualTo(0L);
  }

  @Test
  void resizesAPoolAndUndoesIt() {
    host.run("pool | set maximumPoolSize = 16, corePoolSize = 8, keepAlive = \"PT5S\"");
    assertThat(sizes()).containsExactly(8, 16);
    assertThat(pool.getKeepAliveTime(TimeUnit.SECONDS)).isEqualTo(5);
    host.run("pool | call resize(1, 1)");
    assertThat(sizes()).containsExactly(1, 1);

    host.undo();
    assertThat(sizes()).containsExactly(8, 16);
    host.undo();
    assertThat(sizes()).containsExactly(2, 4);
    assertThat(pool.getKeepAliveTime(TimeUnit.SECONDS)).isEqualTo(60);
  }

  @Test
  void sizesThatDoNotFitChangeNothing() {
    assertThat(host.refusal("pool | set corePoolSize = 8")).contains("call resize(core, maximum)");
    assertThat(host.refusal("pool | call resize(3, 2)")).contains("core <= maximum");
    assertThat(host.refusal("pool | call shutdownNow()")).contains("permission-denied");
    assertThat(sizes()).containsExactly(2, 4);
  }

  @Test
  void showsTheBacklogButNotTheTasks() {
    pool.getQueue().add(() -> {});
    assertThat(host.cells("pool | select queued activeCount")).containsExactly("1", "0");
    assertThat(Host.text(host.attempt("pool | select queue"))).contains("unknown-member");
    assertThat(host.cells("common | select parallelism"))
        .containsExactly(String.valueOf(ForkJoinPool.getCommonPoolParallelism()));
  }

  @Test
  void tellsWhoBurnsCpuNowFromWhoDidEarlier() throws InterruptedException {
    var stop = new AtomicBoolean();
    var idle = new CountDownLatch(1);
    Thread earlier =
        new Thread(
            () -> {
              while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 50_000_000) {
                Thread.onSpinWait();
              }
              idle.countDown();
              while (!stop.get()) {
                java.util.concurrent.locks.LockSupport.park();
              }
            },
            "worker-earlier");
    Thread now =
        new Thread(
            () -> {
              while (!stop.get()) {
                Thread.onSpinWait();
              }
            },
            "worker-now");
    earlier.start();
    idle.await();
    now.start();
    try {
      assertThat(
              Host.of(Jvm.threads())
                  .cells(
                      "threads | where name starts-with 'worker-' and cpuPercent > 1 | select name"))
          .containsExactly("worker-now");
    } finally {
      stop.set(true);
      earlier.interrupt();
    }
  }
}
