package org.rql4j.agent.program;

import arthas.VmTool;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.agent.link.Folder;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Whatever stops the program: it is estimated first, done one at a time, and reported. */
final class Heap {
  /** To collect and count a heap of small objects, on two cores. */
  private static final double COUNT_MS_PER_MB = 3;

  private static final double WALK_MS_PER_MILLION = 20;
  private static final double MARK_MS_PER_MILLION = 1_000;

  /** The walker's array and the list made from it. */
  private static final int BYTES_PER_MATCH = 16;

  /** Walks of one request that follow each other this closely share a collection. */
  private static final long FRESH_NANOS = 100_000_000;

  private final LoadedClasses classes;
  private final Folder folder;
  private @Nullable VmTool walker;
  private Map<String, Long> census = Map.of();
  private long lastPause;

  /** What counting took the last time, which knows this heap and machine better than a guess. */
  private double countMsPerMb = COUNT_MS_PER_MB;

  Heap(LoadedClasses classes, Folder folder) {
    this.classes = classes;
    this.folder = folder;
  }

  /**
   * The live instances of a type, at most {@code limit} of them.
   *
   * @param names those of the type and of its subtypes
   */
  synchronized Object[] instances(Class<?> type, Set<String> names, int limit) {
    Command command = Command.current();
    VmTool tool = walker();
    boolean again = command.hasPaused();
    // The walk would find garbage too, and counting collects that.
    if (!again || System.nanoTime() - lastPause > FRESH_NANOS) {
      requireRest(again);
      census = collecting(() -> count(tool));
    }
    long objects = 0;
    long matches = 0;
    for (Map.Entry<String, Long> entry : census.entrySet()) {
      objects += entry.getValue();
      matches += names.contains(entry.getKey()) ? entry.getValue() : 0;
    }
    if (matches == 0 && !census.isEmpty()) {
      return new Object[0];
    }
    String found = String.format(Locale.ROOT, "%,d", matches) + " instances of " + type.getName();
    String sample = "take some with instances(\"" + type.getName() + "\", 1000)";
    long wanted = Math.min(matches, limit);
    requireRest(again);
    requireShort(
        (objects * WALK_MS_PER_MILLION + wanted * MARK_MS_PER_MILLION) / 1e6,
        "finding the " + found,
        sample + ", or ");
    // The native code does not survive a failed allocation, so its array has to fit for certain.
    long room = Math.min(freeBytes() / 4 / BYTES_PER_MATCH, Integer.MAX_VALUE - 8);
    long allowed = Math.min(room, wanted + (long) (command.maxPauseMs * 1e6 / MARK_MS_PER_MILLION));
    if (wanted >= room) {
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          "the program has too little free memory to list the " + found,
          sample);
    }
    Object[] all = pausing(() -> tool.getInstances(type, (int) Math.min(allowed, limit)));
    if (all.length == allowed && allowed < limit) {
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          "there are more than " + allowed + " instances of " + type.getName(),
          sample + ", or raise --max-pause-ms");
    }
    return all;
  }

  /** Does work that collects the whole heap. */
  synchronized <T> T collecting(Supplier<T> work) {
    long megabytes = Math.max(1, retainedBytes() >> 20);
    requireShort(megabytes * countMsPerMb, "collecting a heap of " + megabytes + " MB", "");
    long start = System.nanoTime();
    T result = pausing(work);
    long live = retainedBytes() >> 20;
    // A small heap's time is mostly overhead.
    if (live >= 100) {
      countMsPerMb = (System.nanoTime() - start) / 1e6 / live;
    }
    return result;
  }

  /** A query may ask for one type after another, so the limit holds for a request's pauses too. */
  private static void requireRest(boolean again) {
    Command command = Command.current();
    if (again && command.pausedMs() >= command.maxPauseMs) {
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          "this request has used up its " + command.maxPauseMs + " ms of pauses",
          "ask for fewer types, count them with `heap`, or raise --max-pause-ms");
    }
  }

  private static void requireShort(double estimateMs, String work, String alternative) {
    long limit = Command.current().maxPauseMs;
    if (estimateMs > limit) {
      long estimate = (long) Math.ceil(estimateMs);
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          work
              + " would pause the program for about "
              + estimate
              + " ms, and the limit is "
              + limit,
          alternative + "allow it with --max-pause-ms " + (2 * estimate / 1000 + 1) * 1000);
    }
  }

  private <T> T pausing(Supplier<T> work) {
    long start = System.nanoTime();
    try {
      return work.get();
    } finally {
      lastPause = System.nanoTime();
      Command.current().paused(TimeUnit.NANOSECONDS.toMillis(lastPause - start) + 1);
    }
  }

  /** Live objects by the name of their class; empty if this runtime cannot count them. */
  private Map<String, Long> count(VmTool tool) {
    var counts = new HashMap<String, Long>();
    String histogram;
    try {
      // Not through the MBean server, whose start would load hundreds of classes and the logging.
      Class<?> commands = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
      classes.open(commands);
      Class.forName("com.sun.management.internal.PlatformMBeanProviderImpl");
      Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
      Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
      instance.setAccessible(true);
      execute.setAccessible(true);
      histogram = (String) execute.invoke(instance.invoke(null), "GC.class_histogram");
    } catch (ReflectiveOperationException | LinkageError noManagement) {
      tool.forceGc();
      return counts;
    }
    for (String line : histogram.split("\n")) {
      var words = new StringTokenizer(line);
      if (words.countTokens() >= 4 && words.nextToken().endsWith(":")) {
        long count = Long.parseLong(words.nextToken());
        words.nextToken();
        String name = words.nextToken();
        counts.put(name, count + counts.getOrDefault(name, 0L));
      }
    }
    return counts;
  }

  /** Most of what is new is garbage, which costs a collector nothing. */
  private static long retainedBytes() {
    long used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    if (ModuleLayer.boot().findModule("java.management").isPresent()) {
      for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
        if (pool.getName().contains("Eden") || pool.getName().contains("Young")) {
          used -= pool.getUsage().getUsed() * 3 / 4;
        }
      }
    }
    return used;
  }

  private static long freeBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }

  private VmTool walker() {
    if (walker != null) {
      return walker;
    }
    String name = libraryName();
    try (InputStream library = Heap.class.getResourceAsStream("/lib/" + name)) {
      if (library == null) {
        throw new IOException("there is none for " + System.getProperty("os.arch"));
      }
      folder.create();
      Path file = folder.put(name, library);
      try {
        walker = VmTool.getInstance(file.toString());
        return walker;
      } finally {
        var unused = file.toFile().delete();
      }
    } catch (IOException | LinkageError | IllegalCallerException e) {
      throw new RqlException(
          Code.UNSUPPORTED,
          "the native library that walks the heap cannot be loaded: " + e.getMessage(),
          "start from statics(\"Type\"), which needs none");
    }
  }

  private static String libraryName() {
    String system = System.getProperty("os.name");
    String processor = System.getProperty("os.arch").replace("amd64", "x64");
    return "libArthasJniLibrary"
        + (system.startsWith("Mac")
            ? ".dylib"
            : "-" + processor + (system.startsWith("Windows") ? ".dll" : ".so"));
  }
}
