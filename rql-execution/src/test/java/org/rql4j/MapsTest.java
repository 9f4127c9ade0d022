package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.options.QueryOptions;

class MapsTest {
  public static final class Shelf {
    public Map<String, Integer> stock = new HashMap<>(Map.of("count", 7, "bin", 3));
    public Map<String, Integer> plain = Map.of("a", 1);
    public Properties settings;
  }

  @Test
  void aKeyHidesTheSizeAndCanBeSet() {
    var shelf = new Shelf();
    Sample sample = Sample.over(shelf, builder -> builder.mutations(true));
    assertThat(
            sample.lines("xs | where stock.bin > 0 | select stock.count stock.count() plain.count"))
        .containsExactly("7|2|1");
    assertThat(
            sample
                .engine()
                .execute("xs | set stock.count = 8", QueryOptions.defaults().withMutation(true))
                .diagnostics())
        .isEmpty();
    assertThat(shelf.stock).containsEntry("count", 8);
  }

  /** A cache in access order, which counts the walks over its entries. */
  private static final class Cache extends LinkedHashMap<Integer, Integer> {
    private static final long serialVersionUID = 1;
    private int walks;

    Cache() {
      super(16, 0.75f, true);
    }

    @Override
    public Set<Map.Entry<Integer, Integer>> entrySet() {
      walks++;
      return super.entrySet();
    }
  }

  @Test
  void manyLookupsNeitherWalkNorReorderALinkedMap() {
    var cache = new Cache();
    IntStream.range(0, 1_000).forEach(n -> cache.put(2 * n, n));
    List<Integer> order = List.copyOf(cache.keySet());
    assertThat(
            Sample.over(List.of(Map.of("cache", cache)))
                .lines("xs | select n=range(0, 2000).count(cache[1999 - $] != null)"))
        .containsExactly("1000");
    assertThat(cache.walks).isLessThan(4);
    assertThat(cache.keySet()).containsExactlyElementsOf(order);
  }

  public static final class Tagged {
    public Set<String> words = new HashSet<>(List.of("oak", "db://a:b@c"));
    public Set<Object> mixed = new HashSet<>(List.of(DayOfWeek.MONDAY, 2));
    public List<Object> many = new ArrayList<>(IntStream.range(0, 100).boxed().toList());
  }

  @Test
  void aSetThatIsAskedOrIndexedAnswersAsAWalkWould() {
    Sample sample = Sample.over(new Tagged());
    assertThat(
            sample.lines(
                "xs | select (words contains 'oak') (words contains 'Oak') (mixed contains 'MONDAY') (mixed contains 2.0)"))
        .containsExactly("true|false|true|true");
    assertThat(sample.lines("xs | where words contains 'db://a:b@c' | select words.count"))
        .isEmpty();
    assertThat(sample.lines("xs | select n=range(90, 110).count(($ * 1.0) in many)"))
        .containsExactly("10");
  }

  @Test
  void propertiesShowTheirDefaults() {
    var defaults = new Properties();
    defaults.putAll(Map.of("port", "80", "host", "a"));
    var shelf = new Shelf();
    shelf.settings = new Properties(defaults);
    shelf.settings.put("host", "b");
    Sample sample = Sample.over(shelf, builder -> builder.mutations(true));
    assertThat(sample.lines("xs | select settings.port settings.host settings.count()"))
        .containsExactly("80|b|2");
    assertThat(
            sample
                .engine()
                .execute(
                    "xs | set settings.port = '81'", QueryOptions.defaults().withMutation(true))
                .diagnostics())
        .isEmpty();
    assertThat(shelf.settings.getProperty("port")).isEqualTo("81");
    assertThat(defaults).containsEntry("port", "80");
  }

  @Test
  void aSynchronizedCollectionIsReadUnderItsLock() throws InterruptedException {
    Map<String, Integer> map = Collections.synchronizedMap(new HashMap<>());
    List<Integer> list =
        Collections.synchronizedList(new ArrayList<>(Collections.nCopies(2_000, 1)));
    IntStream.range(0, 2_000).forEach(i -> map.put("k" + i, 1));
    var done = new AtomicBoolean();
    var writer =
        new Thread(
            () -> {
              while (!done.get()) {
                map.put("spare", 0);
                list.add(0);
                map.remove("spare");
                list.remove(2_000);
              }
            });
    writer.start();
    try {
      Sample sample =
          Sample.of(
              Map.of(
                  "map",
                  map,
                  "view",
                  Collections.unmodifiableMap(map),
                  "list",
                  list,
                  "values",
                  map.values()));
      for (int run = 0; run < 100; run++) {
        assertThat(sample.value("xs | get map | sum value")).isEqualTo(2_000L);
        assertThat(sample.lines("xs | select view.sum(value) list.sum($) values.sum($) map.none"))
            .containsExactly("2000|2000|2000|null");
      }
    } finally {
      done.set(true);
      writer.join();
    }
  }
}
