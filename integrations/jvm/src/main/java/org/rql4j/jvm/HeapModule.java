package org.rql4j.jvm;

import java.lang.constant.ClassDesc;
import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Spliterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import javax.management.JMException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The source {@code heap}: the JVM's class histogram. */
final class HeapModule implements RqlModule {
  private static final String GUIDE =
      """
      `heap` counts the live objects of each class, the largest first. Reading it collects garbage
      and pauses the program. `growth` is the change in `instances` since the last count.

      ```rql
      heap | first 10 | select name instances bytes growth
      ```
      """;
  private static final Pattern LINE = Pattern.compile("(?m)^ *\\d+: +(\\d+) +(\\d+) +(\\S+)");

  /** A count is reused for this many times as long as it took, which bounds the time in pauses. */
  private static final int REST = 10;

  private List<HeapClass> classes = List.of();
  private long reuseUntil = System.nanoTime();

  private record HeapClass(
      String name, long instances, long bytes, @Nullable Long growth, Instant counted) {}

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            // A stream, so that only a query counts, and no schema, guide or search for a
            // reference.
            Source.of(
                    "heap",
                    () ->
                        StreamSupport.stream(
                            () -> count().spliterator(), Spliterator.ORDERED, false))
                .listOf(HeapClass.class)
                .describe("live objects by class; reading it pauses the JVM"))
        .addAdapter(
            View.struct(HeapClass.class, "the live objects of a class", HeapModule::members))
        .addGuide("Heap", GUIDE);
  }

  private static void members(MemberTable<HeapClass> members) {
    members.add("name", String.class, HeapClass::name);
    members.add("instances", long.class, HeapClass::instances);
    members.add("bytes", long.class, HeapClass::bytes).describe("without what they refer to");
    members.add("growth", Long.class, HeapClass::growth).describe("null in the first count");
    members.add("counted", Instant.class, HeapClass::counted);
  }

  private synchronized List<HeapClass> count() {
    long start = System.nanoTime();
    if (start - reuseUntil >= 0) {
      classes = parse(histogram(), classes);
      long end = System.nanoTime();
      reuseUntil = end + REST * (end - start);
    }
    return classes;
  }

  private static String histogram() {
    try {
      return (String)
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "gcClassHistogram",
                  new Object[] {new String[0]},
                  new String[] {String[].class.getName()});
    } catch (JMException e) {
      throw new IllegalStateException("this JVM gives no class histogram", e);
    }
  }

  /** Classes of one name from several loaders are added up. */
  private static List<HeapClass> parse(String histogram, List<HeapClass> earlier) {
    var totals = new LinkedHashMap<String, long[]>();
    for (Matcher line = LINE.matcher(histogram); line.find(); ) {
      long[] total = totals.computeIfAbsent(typeName(line.group(3)), name -> new long[2]);
      total[0] += Long.parseLong(line.group(1));
      total[1] += Long.parseLong(line.group(2));
    }
    var before = new HashMap<String, Long>();
    earlier.forEach(each -> before.put(each.name, each.instances));
    Instant now = Instant.now();
    var classes = new ArrayList<HeapClass>();
    totals.forEach(
        (name, total) -> {
          Long growth = earlier.isEmpty() ? null : total[0] - before.getOrDefault(name, 0L);
          classes.add(new HeapClass(name, total[0], total[1], growth, now));
        });
    classes.sort(Comparator.comparingLong(HeapClass::bytes).reversed());
    return classes;
  }

  /** Gives {@code byte[]} for {@code [B}. */
  private static String typeName(String name) {
    int dimensions = name.lastIndexOf('[') + 1;
    String element = name.substring(dimensions);
    if (dimensions > 0) {
      element =
          element.startsWith("L")
              ? element.substring(1, element.length() - 1)
              : ClassDesc.ofDescriptor(element).displayName();
    }
    return element + "[]".repeat(dimensions);
  }

  @Override
  public String name() {
    return "jvm.heap";
  }
}
