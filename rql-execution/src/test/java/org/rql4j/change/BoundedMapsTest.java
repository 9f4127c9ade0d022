package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;

class BoundedMapsTest {
  public static final class Service {
    public final Map<String, Integer> cache =
        Collections.synchronizedMap(
            new LinkedHashMap<>(4, 0.75f, true) {
              @Override
              protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 2;
              }
            });

    Service() {
      cache.put("a", 1);
      cache.put("b", 2);
    }
  }

  private final Service service = new Service();
  private final Engine engine = over(service);

  @Test
  void theReceiptShowsAnEvictionAndUndoTakesItBack() {
    assertThat(change(engine, "x | set cache.c = 3"))
        .containsExactly("Service@1|cache.c|null|3", "Service@1|cache[\"a\"]|1|null");
    assertThat(text(engine.history().undo())).contains("cache[\"a\"]|null|1");
    assertThat(service.cache).isEqualTo(Map.of("a", 1, "b", 2));
    engine.history().redo();
    assertThat(service.cache).hasSize(2).containsKey("c");
    engine.history().undo();
    assertThat(service.cache).isEqualTo(Map.of("a", 1, "b", 2));
  }

  @Test
  void newEntriesThatEvictEachOtherAreUndoneToo() {
    change(engine, "x | set cache.c = 3, cache.d = 4, cache.e = 5");
    assertThat(text(engine.history().undo())).doesNotContain("error");
    assertThat(service.cache).isEqualTo(Map.of("a", 1, "b", 2));
  }

  @Test
  void aFailedRequestEvictsNothing() {
    refusal(engine, "x | set cache.c = 3; x | set cache.d = 'four'");
    assertThat(service.cache).isEqualTo(Map.of("a", 1, "b", 2));
  }
}
