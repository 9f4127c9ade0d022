package org.rql4j.spring.sources;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.jcache.spi.CaffeineCachingProvider;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Map;
import javax.cache.configuration.MutableConfiguration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.cache.Cache;
import org.springframework.cache.concurrent.ConcurrentMapCacheManager;
import org.springframework.cache.interceptor.SimpleKey;
import org.springframework.cache.jcache.JCacheCacheManager;

class CachesTest {
  private final Application app = new Application();
  private final Cache cache = app.add("manager", new ConcurrentMapCacheManager()).getCache("vets");

  @AfterEach
  void stop() {
    app.close();
  }

  @Test
  void evictsTheOneEntryWhateverTheTypeOfItsKey() {
    Map<String, Object> keys =
        Map.of(
            "1",
            1,
            "2",
            2L,
            "'1'",
            "1",
            "3",
            (short) 3,
            "4.5",
            new BigDecimal("4.50"),
            "'Monday'",
            DayOfWeek.MONDAY,
            "'2027-01-04'",
            LocalDate.of(2027, 1, 4),
            "['a', 1]",
            new SimpleKey("a", 1),
            "[]",
            SimpleKey.EMPTY);
    keys.forEach(
        (written, key) -> {
          keys.values().forEach(each -> cache.put(each, "stale"));
          assertThat(app.ask("caches | call evict(" + written + ")")).endsWith("true");
          assertThat(keys.values())
              .filteredOn(each -> cache.get(each) == null)
              .containsExactly(key);
        });
    assertThat(app.ask("caches | call evict(99)")).endsWith("false");
  }

  @Test
  void undoPutsBackWhatHasNotBeenLoadedAgain() {
    cache.put(1, "stale");
    app.ask("caches | call evict(1)");
    app.ask("undo");
    assertThat(cache.get(1).get()).isEqualTo("stale");

    app.ask("caches | call evict(1)");
    cache.put(1, "fresh");
    app.ask("undo");
    assertThat(cache.get(1).get()).isEqualTo("fresh");
  }

  @Test
  void listsAndEvictsTheEntriesOfJCache() {
    try (var provided = new CaffeineCachingProvider().getCacheManager()) {
      provided.createCache("pets", new MutableConfiguration<>()).putAll(Map.of(1, "Leo", 2, "Rex"));
      app.add("jcache", new JCacheCacheManager(provided)).afterPropertiesSet();
      app.ask("caches | where name == 'pets' | call evict(1)");
      assertThat(app.rows("caches | where name == 'pets' | select size entries"))
          .containsExactly("1|{\"2\":Rex}");
    }
  }

  @Test
  void aCacheWithASecretsNameShowsNoEntries() {
    app.add("vault", new ConcurrentMapCacheManager()).getCache("apiKeys").put("ada", "hunter2");
    assertThat(app.rows("caches | where name == 'apiKeys' | select size entries"))
        .containsExactly("1|error(permission-denied)");
  }

  @Test
  void showsEntriesAndClears() {
    cache.put(new SimpleKey("a", 1), null);
    assertThat(app.rows("caches | select name size hits")).containsExactly("vets|1|null");
    assertThat(app.rows("caches | get entries | select key value")).containsExactly("[a,1]|null");
    app.ask("caches | call clear()");
    assertThat(app.rows("caches | select size")).containsExactly("0");
  }

  @Test
  void aCacheThatIsABeanTakesKeysInTheSameWay() {
    cache.put(1, "stale");
    app.add("holder", new Holder(cache));
    assertThat(app.ask("spring.bean('holder') | get cache | call evict(1)")).endsWith("true");
    assertThat(cache.get(1)).isNull();
  }

  public record Holder(Cache cache) {}
}
