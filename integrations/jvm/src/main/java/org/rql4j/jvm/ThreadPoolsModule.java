package org.rql4j.jvm;

import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** Adapters for {@link ThreadPoolExecutor} and {@link ForkJoinPool}. Queued tasks stay hidden. */
final class ThreadPoolsModule implements RqlModule {
  private static final String GUIDE =
      """
      A `ThreadPoolExecutor` shows its sizes and its backlog (`queued`). `corePoolSize` may never
      exceed `maximumPoolSize`; `call resize(core, maximum)` changes both in the right order.
      """;

  @Override
  public void configure(ModuleContext context) {
    context.addAdapter(new Executor()).addAdapter(new ForkJoin()).addGuide("Thread pools", GUIDE);
  }

  @Override
  public String name() {
    return "jvm.threadPools";
  }

  private static final class Executor extends TypeAdapter<ThreadPoolExecutor> {
    Executor() {
      super(ThreadPoolExecutor.class);
    }

    @Override
    public void members(MemberTable<ThreadPoolExecutor> members) {
      members
          .add("corePoolSize", int.class, ThreadPoolExecutor::getCorePoolSize)
          .require((pool, size) -> size >= 0, "it cannot be negative")
          .setter((pool, size) -> resize(pool, size, pool.getMaximumPoolSize()));
      members
          .add("maximumPoolSize", int.class, ThreadPoolExecutor::getMaximumPoolSize)
          .require((pool, size) -> size > 0, "it must be 1 or more")
          .setter((pool, size) -> resize(pool, pool.getCorePoolSize(), size));
      members
          .add("keepAlive", Duration.class, Executor::keepAlive)
          .require((pool, time) -> time != null && time.toNanos() > 0, "it must be positive")
          .restore(pool -> keepingAlive(pool, keepAlive(pool)))
          .setter((pool, time) -> keepingAlive(pool, time).run());
      members.expose("poolSize", "activeCount", "largestPoolSize", "completedTaskCount");
      members.add("queued", int.class, pool -> pool.getQueue().size());
      members.add("shutdown", boolean.class, ThreadPoolExecutor::isShutdown);
      members
          .method("resize", void.class, Executor::resizeUndoably)
          .parameter("core", int.class)
          .parameter("maximum", int.class)
          .require(
              (pool, sizes) -> fit(sizes.<Integer>get("core"), sizes.<Integer>get("maximum")),
              "sizes need 0 <= core <= maximum, and a maximum of 1 or more");
    }

    private static Duration keepAlive(ThreadPoolExecutor pool) {
      return Duration.ofNanos(pool.getKeepAliveTime(TimeUnit.NANOSECONDS));
    }

    private static Runnable keepingAlive(ThreadPoolExecutor pool, Duration time) {
      return () -> pool.setKeepAliveTime(time.toNanos(), TimeUnit.NANOSECONDS);
    }

    private static @Nullable Object resizeUndoably(ThreadPoolExecutor pool, Invocation call) {
      int oldCore = pool.getCorePoolSize();
      int oldMaximum = pool.getMaximumPoolSize();
      int core = call.<Integer>get("core");
      int maximum = call.<Integer>get("maximum");
      resize(pool, core, maximum);
      call.undoable(() -> resize(pool, oldCore, oldMaximum), () -> resize(pool, core, maximum));
      return null;
    }

    private static boolean fit(int core, int maximum) {
      return core >= 0 && maximum >= Math.max(core, 1);
    }

    private static void resize(ThreadPoolExecutor pool, int core, int maximum) {
      if (!fit(core, maximum)) {
        throw new IllegalArgumentException(
            "corePoolSize %s would exceed maximumPoolSize %s; use call resize(core, maximum)"
                .formatted(core, maximum));
      }
      if (core > pool.getMaximumPoolSize()) {
        pool.setMaximumPoolSize(maximum);
      }
      pool.setCorePoolSize(core);
      pool.setMaximumPoolSize(maximum);
    }
  }

  private static final class ForkJoin extends TypeAdapter<ForkJoinPool> {
    ForkJoin() {
      super(ForkJoinPool.class);
    }

    @Override
    public void members(MemberTable<ForkJoinPool> members) {
      members.expose("parallelism", "poolSize", "stealCount");
      members.add("activeCount", int.class, ForkJoinPool::getActiveThreadCount);
      members.add(
          "queued",
          long.class,
          pool -> pool.getQueuedTaskCount() + pool.getQueuedSubmissionCount());
      members.add("shutdown", boolean.class, ForkJoinPool::isShutdown);
    }
  }
}
