package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;

/** -Drql.stress.operations=1000000 makes this a stress test. */
class ConcurrentReadsTest {
  private static final int OPERATIONS = Integer.getInteger("rql.stress.operations", 10_000);
  private static final int STEADY = 40;

  record Item(int id, int weight) {}

  private final List<Collection<Item>> collections =
      List.of(
          new ArrayList<>(),
          new LinkedList<>(),
          new Vector<>(),
          Collections.synchronizedList(new ArrayList<>()),
          new CopyOnWriteArrayList<>(),
          new ConcurrentLinkedQueue<>(),
          new HashSet<>(),
          new LinkedHashSet<>(),
          new TreeSet<>(Comparator.comparing(Item::id)),
          new ArrayDeque<>(),
          ConcurrentHashMap.newKeySet());
  private final List<Map<Integer, Item>> maps =
      List.of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new ConcurrentHashMap<>());

  /** The writer adds and removes weightless items, so a whole answer always has the same weight. */
  @Test
  void readersBesideAWriterGetAWholeAnswerOrADiagnostic() throws Exception {
    IntStream.range(0, STEADY).forEach(id -> add(new Item(id * 1000, 1)));
    List<Object> sources = new ArrayList<>(collections);
    sources.addAll(maps);
    List<Sample> samples = sources.stream().map(Sample::over).toList();
    var done = new AtomicBoolean();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      Future<?> writer = threads.submit(() -> write(done));
      Callable<Map<String, Integer>> reader = () -> read(samples, sources);
      for (Future<Map<String, Integer>> wrongAnswers : threads.invokeAll(List.of(reader, reader))) {
        assertThat(wrongAnswers.get()).isEmpty();
      }
      done.set(true);
      writer.get();
    } finally {
      done.set(true);
      threads.shutdown();
    }
  }

  private void add(Item item) {
    collections.forEach(collection -> collection.add(item));
    maps.forEach(map -> map.put(item.id(), item));
  }

  private void write(AtomicBoolean done) {
    for (var random = new Random(1); !done.get(); ) {
      var item = new Item(1 + 2 * random.nextInt(STEADY * 500), 0);
      add(item);
      collections.forEach(collection -> collection.remove(item));
      maps.forEach(map -> map.remove(item.id()));
    }
  }

  private static Map<String, Integer> read(List<Sample> samples, List<Object> sources) {
    List<String> queries =
        List.of(
            "xs | sum weight",
            "xs | where weight > 0 | count",
            "xs | sort id | sum weight",
            "xs | select $ref weight | sum weight");
    Map<String, Integer> wrongAnswers = new TreeMap<>();
    for (int i = 0; i < OPERATIONS / 2; i++) {
      int source = i % samples.size();
      QueryResult result = samples.get(source).run(queries.get(i % queries.size()));
      boolean whole =
          Long.valueOf(STEADY).equals(result.value()) || canRepeatAnElement(sources.get(source));
      boolean sound =
          result.ok()
              ? whole
              : result.diagnostics().stream()
                  .noneMatch(error -> error.code() == Code.INTERNAL_ERROR);
      if (!sound) {
        wrongAnswers.merge(
            sources.get(source).getClass().getName() + " " + result.value() + result.diagnostics(),
            1,
            Integer::sum);
      }
    }
    return wrongAnswers;
  }

  /** These move their elements before they count the change, so no reader can always tell. */
  private static boolean canRepeatAnElement(Object source) {
    return source instanceof TreeSet || source instanceof TreeMap || source instanceof ArrayDeque;
  }
}
