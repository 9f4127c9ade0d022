package org.rql4j.jvm;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The source {@code profiler}. Each figure is read when a query asks for it. */
final class ProfilerModule implements RqlModule {
  private static final String GUIDE =
      """
      `profiler` has the JVM's memory (in bytes), garbage collection and CPU figures.

      ```rql
      profiler | select heap.used heap.max gcMillis processCpuLoad
      profiler | get memoryPools | sort used desc | select name used max
      ```
      """;

  private final Profiler profiler = new Profiler();

  private record Memory(String name, MemoryUsage usage) {}

  private record Collector(String name, long collections, long millis) {}

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            Source.of("profiler", () -> profiler)
                .ofType(Profiler.class)
                .describe("memory, garbage collection and CPU"))
        .addAdapter(View.object(Profiler.class, "the JVM's figures", ProfilerModule::members))
        .addAdapter(View.struct(Memory.class, "sizes in bytes", ProfilerModule::memory))
        .addAdapter(View.struct(Collector.class, "a garbage collector", ProfilerModule::collector))
        .addGuide("Memory and CPU", GUIDE);
  }

  private static void members(MemberTable<Profiler> members) {
    var memory = ManagementFactory.getMemoryMXBean();
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    members.add("uptimeMillis", long.class, p -> ManagementFactory.getRuntimeMXBean().getUptime());
    members.add("heap", Memory.class, p -> new Memory("heap", memory.getHeapMemoryUsage()));
    members.add(
        "nonHeap", Memory.class, p -> new Memory("non-heap", memory.getNonHeapMemoryUsage()));
    members.add("memoryPools", new TypeRef<List<Memory>>() {}, p -> pools());
    members.add("collectors", new TypeRef<List<Collector>>() {}, p -> collectors());
    // A concurrent collector reports each collection twice: as a cycle, and by its pauses.
    members.add(
        "gcCount", long.class, p -> total(Collector::collections, ".* Pauses|G1 Concurrent GC"));
    members
        .add("gcMillis", long.class, p -> total(Collector::millis, ".* Cycles"))
        .describe("in pauses");
    members.add("processors", int.class, p -> system.getAvailableProcessors());
    members.add(
        "cpuMillis", long.class, p -> TimeUnit.NANOSECONDS.toMillis(system.getProcessCpuTime()));
    members
        .add("processCpuLoad", Double.class, p -> known(system.getProcessCpuLoad()))
        .describe("0 to 1, since it was last read");
    members
        .add("systemCpuLoad", Double.class, p -> known(system.getCpuLoad()))
        .describe("0 to 1, since it was last read");
    members.add(
        "threadCount", int.class, p -> ManagementFactory.getThreadMXBean().getThreadCount());
    members.add(
        "classCount",
        int.class,
        p -> ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
    // Reading a load starts its next interval, for the program's own metrics too.
    members.explicitOnly("processCpuLoad", "systemCpuLoad");
  }

  private static void memory(MemberTable<Memory> members) {
    members.add("name", String.class, Memory::name);
    members.add("used", long.class, memory -> memory.usage.getUsed());
    members.add("committed", long.class, memory -> memory.usage.getCommitted());
    members
        .add("max", Long.class, memory -> memory.usage.getMax() < 0 ? null : memory.usage.getMax())
        .describe("null if it has no limit");
  }

  private static void collector(MemberTable<Collector> members) {
    members.add("name", String.class, Collector::name);
    members.add("collections", long.class, Collector::collections);
    members.add("millis", long.class, Collector::millis);
  }

  private static List<Memory> pools() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .map(pool -> new Memory(pool.getName(), pool.getUsage()))
        .toList();
  }

  private static List<Collector> collectors() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .map(gc -> new Collector(gc.getName(), gc.getCollectionCount(), gc.getCollectionTime()))
        .toList();
  }

  private static long total(ToLongFunction<Collector> figure, String namesLeftOut) {
    return collectors().stream()
        .filter(gc -> !gc.name.matches(namesLeftOut))
        .mapToLong(figure)
        .sum();
  }

  private static @Nullable Double known(double load) {
    return load >= 0 ? load : null;
  }

  @Override
  public String name() {
    return "jvm.profiler";
  }
}
