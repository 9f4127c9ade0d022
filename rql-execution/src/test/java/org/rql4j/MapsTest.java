package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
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
