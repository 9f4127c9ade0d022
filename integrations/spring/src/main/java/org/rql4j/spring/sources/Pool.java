package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/**
 * Any kind of thread pool under the names of {@link ThreadPoolExecutor}. Those of the JDK, Spring,
 * Tomcat and Jetty share no type, so a figure comes from the first getter that the pool has.
 */
record Pool(String name, Object executor) {
  private static final List<String> CORE = List.of("CorePoolSize", "MinThreads", "Parallelism");
  private static final List<String> MAXIMUM =
      List.of("MaximumPoolSize", "MaxPoolSize", "MaxThreads", "ConcurrencyLimit");

  /** Adds the members of a pool to a type that stands for one. */
  static <T> void addMembers(MemberTable<T> members, Function<T, Pool> poolOf) {
    addSize(members, poolOf, "corePoolSize", CORE, 0);
    addSize(members, poolOf, "maximumPoolSize", MAXIMUM, 1);
    members.add("poolSize", Long.class, owner -> poolOf.apply(owner).figure("PoolSize", "Threads"));
    members.add(
        "activeCount",
        Long.class,
        owner -> poolOf.apply(owner).figure("ActiveCount", "ActiveThreadCount", "BusyThreads"));
    members.add("queued", Long.class, owner -> poolOf.apply(owner).queued());
    members.add(
        "completedTaskCount",
        Long.class,
        owner -> poolOf.apply(owner).figure("CompletedTaskCount"));
    members
        .method("resize", void.class, (owner, call) -> poolOf.apply(owner).resizeUndoably(call))
        .parameter("core", int.class)
        .parameter("maximum", int.class)
        .require(
            (owner, sizes) ->
                poolOf.apply(owner).canSet(CORE) && poolOf.apply(owner).canSet(MAXIMUM),
            "this kind of pool cannot be resized in this way")
        .require(
            (owner, sizes) ->
                sizes.<Integer>get("core") >= 0
                    && sizes.<Integer>get("maximum") >= Math.max(1, sizes.<Integer>get("core")),
            "sizes need 0 <= core <= maximum, and a maximum of 1 or more");
  }

  private static <T> void addSize(
      MemberTable<T> members, Function<T, Pool> poolOf, String name, List<String> size, int least) {
    members
        .add(name, Integer.class, owner -> poolOf.apply(owner).get(size))
        .require((owner, value) -> poolOf.apply(owner).canSet(size), "this pool has no such limit")
        .require(
            (owner, value) -> value != null && value >= least, "it must be " + least + " or more")
        .setter((owner, value) -> poolOf.apply(owner).setChecked(size, value));
  }

  /** Spring's pool first, so that it knows its sizes, and then the one inside it. */
  private List<Object> layers() {
    if (executor instanceof ThreadPoolTaskScheduler scheduler) {
      return List.of(scheduler.getScheduledExecutor());
    }
    return Stream.of("getThreadPoolExecutor", "getConcurrentExecutor")
        .map(getter -> Accessors.read(executor, getter))
        .filter(Objects::nonNull)
        .findFirst()
        .map(inner -> List.of(executor, inner))
        .orElse(List.of(executor));
  }

  private @Nullable Long figure(String... properties) {
    for (Object layer : layers()) {
      for (String property : properties) {
        if (Accessors.read(layer, "get" + property) instanceof Number number) {
          return number.longValue();
        }
      }
    }
    return null;
  }

  private @Nullable Long queued() {
    if (executor instanceof ForkJoinPool pool) {
      return pool.getQueuedTaskCount() + pool.getQueuedSubmissionCount();
    }
    for (Object layer : layers()) {
      if (Accessors.read(layer, "getQueue") instanceof Collection<?> queue) {
        return (long) queue.size();
      }
    }
    return figure("QueueSize");
  }

  /** Null if there is no such limit. */
  private @Nullable Integer get(List<String> size) {
    Long value = figure(size.toArray(String[]::new));
    return value == null || value < 0 ? null : value.intValue();
  }

  private @Nullable IntConsumer setterOf(List<String> size) {
    for (Object layer : layers()) {
      for (String property : size) {
        if (Accessors.find(layer, "set" + property, int.class) != null) {
          return value -> Accessors.write(layer, "set" + property, value);
        }
      }
    }
    return null;
  }

  /** A limit that is off cannot be turned on while tasks run. */
  private boolean canSet(List<String> size) {
    return get(size) != null && setterOf(size) != null;
  }

  private void set(List<String> size, int value) {
    requireNonNull(setterOf(size)).accept(value);
  }

  private void setChecked(List<String> size, int value) {
    int core = size == CORE ? value : requireNonNullElse(get(CORE), 0);
    int maximum = size == MAXIMUM ? value : requireNonNullElse(get(MAXIMUM), Integer.MAX_VALUE);
    if (core > maximum) {
      throw new IllegalArgumentException(
          "a core of %s would exceed the maximum of %s; use call resize(core, maximum)"
              .formatted(core, maximum));
    }
    set(size, value);
  }

  private @Nullable Object resizeUndoably(Invocation call) {
    Runnable undo = resizing(requireNonNull(get(CORE)), requireNonNull(get(MAXIMUM)));
    Runnable redo = resizing(call.<Integer>get("core"), call.<Integer>get("maximum"));
    redo.run();
    call.undoable(undo, redo);
    return null;
  }

  private Runnable resizing(int core, int maximum) {
    return () -> {
      set(MAXIMUM, Math.max(maximum, requireNonNull(get(MAXIMUM))));
      set(CORE, core);
      set(MAXIMUM, maximum);
    };
  }
}
