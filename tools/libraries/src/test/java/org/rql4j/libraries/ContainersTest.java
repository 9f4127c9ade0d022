package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.LinkedListMultimap;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.avro.util.Utf8;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xml.sax.InputSource;
import scala.jdk.javaapi.CollectionConverters;

class ContainersTest {
  public static final class Owner {
    public Object held;

    Owner(Object held) {
      this.held = held;
    }
  }

  static Stream<Named<Object>> listsOfThreeFiveNine() {
    List<Integer> numbers = List.of(3, 5, 9);
    return Stream.of(
            ImmutableMultiset.copyOf(numbers),
            com.carrotsearch.hppc.ObjectArrayList.from(3, 5, 9),
            com.google.common.primitives.ImmutableIntArray.of(3, 5, 9),
            io.vavr.collection.List.ofAll(numbers),
            io.vavr.collection.Vector.ofAll(numbers),
            io.vavr.collection.TreeSet.ofAll(numbers),
            io.vavr.collection.Stream.ofAll(numbers),
            CollectionConverters.asScala(numbers).toList(),
            CollectionConverters.asScala(numbers).toVector(),
            CollectionConverters.asScala(numbers).toSet(),
            it.unimi.dsi.fastutil.ints.IntArrayList.of(3, 5, 9),
            org.eclipse.collections.impl.list.mutable.primitive.IntArrayList.newListWith(3, 5, 9),
            org.eclipse.collections.impl.set.mutable.primitive.LongHashSet.newSetWith(3, 5, 9),
            org.eclipse.collections.impl.list.mutable.primitive.IntArrayList.newListWith(3, 5, 9)
                .toImmutable(),
            com.carrotsearch.hppc.IntArrayList.from(3, 5, 9),
            com.carrotsearch.hppc.IntHashSet.from(3, 5, 9),
            new gnu.trove.list.array.TIntArrayList(new int[] {3, 5, 9}),
            new gnu.trove.set.hash.TIntHashSet(new int[] {3, 5, 9}))
        .map(list -> Named.<Object>of(list.getClass().getName(), list));
  }

  @ParameterizedTest
  @MethodSource("listsOfThreeFiveNine")
  void aListGivesItsElements(Object list) {
    Engines xs = Engines.over(list);
    assertThat(xs.table("xs | count")).isEqualTo("3");
    assertThat(xs.rows("xs | where $ > 3 | sort $ desc")).containsExactly("9", "5");
    assertThat(
            Engines.of(new Owner(list))
                .row("xs | select held.count() held.sum($) (held contains 5) (4 in held)"))
        .isEqualTo("3|17|true|false");
  }

  static Stream<Named<Object>> mapsOfSizeAndBin() {
    Map<String, Integer> map = Map.of("size", 7, "bin", 3);
    com.google.common.cache.Cache<String, Integer> guava = CacheBuilder.newBuilder().build();
    guava.putAll(map);
    com.github.benmanes.caffeine.cache.Cache<String, Integer> caffeine =
        Caffeine.newBuilder().build();
    caffeine.putAll(map);
    var eclipse = new org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap<String>();
    var hppc = new com.carrotsearch.hppc.ObjectIntHashMap<String>();
    var trove = new gnu.trove.map.hash.TObjectIntHashMap<String>();
    map.forEach(
        (key, value) -> {
          eclipse.put(key, value);
          hppc.put(key, value);
          trove.put(key, value);
        });
    return Stream.of(
            guava,
            caffeine,
            eclipse,
            hppc,
            trove,
            com.google.common.collect.ImmutableMap.copyOf(map),
            com.google.common.collect.HashBiMap.create(map),
            io.vavr.collection.HashMap.ofAll(map),
            scala.collection.immutable.Map.from(CollectionConverters.asScala(map)),
            new it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap<>(map),
            org.eclipse.collections.api.factory.Maps.immutable.ofAll(map),
            new com.google.gson.Gson().fromJson("{size: 7, bin: 3}", Map.class),
            Map.of(new Utf8("size"), 7, new Utf8("bin"), 3))
        .map(each -> Named.<Object>of(each.getClass().getName(), each));
  }

  @ParameterizedTest
  @MethodSource("mapsOfSizeAndBin")
  void aMapGivesItsEntries(Object map) {
    assertThat(Engines.over(map).rows("xs | sort key | select key value"))
        .containsExactly("bin|3", "size|7");
    assertThat(
            Engines.of(new Owner(map))
                .row(
                    "xs | select held.size held['bin'] held.none held.count held.sum(value) has(held.none)"))
        .isEqualTo("7|3|null|2|10|false");
  }

  @Test
  void aKeyIsConvertedForAMapOfPrimitives() {
    var map =
        org.eclipse.collections.impl.map.mutable.primitive.IntLongHashMap.newWithKeysValues(4, 40L);
    assertThat(Engines.of(new Owner(map)).row("xs | select held[4] held[5] held"))
        .isEqualTo("40|null|{\"4\":40}");
  }

  @Test
  void aMultimapAndATableHaveAsManyEntriesAsJavaCounts() {
    LinkedListMultimap<String, Integer> multimap = LinkedListMultimap.create();
    multimap.putAll("a", List.of(1, 2));
    multimap.put("b", 4);
    assertThat(Engines.over(multimap).rows("xs | select key value"))
        .containsExactly("a|1", "a|2", "b|4");
    Engines owner = Engines.of(new Owner(multimap));
    assertThat(owner.row("xs | select held held.count() held.a held.c (held is Multimap)"))
        .isEqualTo("{a:[1,2],b:[4]}|3|[1,2]|null|true");
    assertThat(owner.change("xs | set held.a = 5")).startsWith("error readonly-member");
    assertThat(multimap.values()).containsExactly(1, 2, 4);

    HashBasedTable<String, String, Integer> table = HashBasedTable.create();
    table.put("r", "c", 1);
    table.put("r", "d", 2);
    assertThat(Engines.over(table).rows("xs | select key.row key.column value"))
        .containsExactly("r|c|1", "r|d|2");
    assertThat(Engines.of(new Owner(table)).row("xs | select held held.r.d"))
        .isEqualTo("{r:{c:1,d:2}}|2");
  }

  @Test
  void readingACacheLoadsNothingAndRenewsNoEntry() {
    var clock = new AtomicLong();
    var guava =
        CacheBuilder.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(10))
            .ticker(
                new com.google.common.base.Ticker() {
                  @Override
                  public long read() {
                    return clock.get();
                  }
                })
            .build(CacheLoader.from((String key) -> 1));
    var caffeine =
        Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(10))
            .ticker(clock::get)
            .build((String key) -> 1);
    guava.put("a", 5);
    caffeine.put("a", 5);
    Engines xs = Engines.of(new Owner(guava), new Owner(caffeine));
    clock.set(TimeUnit.SECONDS.toNanos(9));
    assertThat(xs.rows("xs | select held.a held.b")).containsExactly("5|null", "5|null");
    clock.set(TimeUnit.SECONDS.toNanos(11));
    assertThat(xs.rows("xs | select held.a held.b")).containsExactly("null|null", "null|null");
  }

  public static final class Prices {
    public final com.github.benmanes.caffeine.cache.Cache<Integer, Short> byId =
        Caffeine.newBuilder().build();
  }

  @Test
  void aCachesEntryIsSetWithItsDeclaredTypesAndUndone() {
    var prices = new Prices();
    Engines xs = Engines.of(prices);
    assertThat(xs.change("xs | set byId[7] = 5")).startsWith("1 result");
    assertThat(prices.byId.asMap()).containsExactly(Map.entry(7, (short) 5));
    assertThat(xs.engine().history().undo().ok()).isTrue();
    assertThat(prices.byId.asMap()).isEmpty();
  }

  @Test
  void anOptionIsItsContentOrNull() {
    Engines xs =
        Engines.over(
            Stream.of(
                    com.google.common.base.Optional.of(1),
                    com.google.common.base.Optional.absent(),
                    io.vavr.control.Option.of(2),
                    io.vavr.control.Option.none(),
                    scala.Option.apply(4),
                    scala.Option.empty())
                .map(Owner::new)
                .toList());
    assertThat(xs.table("xs | where held is null | count")).isEqualTo("3");
    assertThat(xs.table("xs | sum held")).isEqualTo("7");
  }

  @Test
  void whatIsLazyIsNotForced() {
    io.vavr.Lazy<Integer> lazy = io.vavr.Lazy.of(() -> 4);
    Engines xs = Engines.of(new Owner(lazy));
    assertThat(xs.table("xs | select held")).contains("not loaded");
    assertThat(xs.table("xs | recurse | count")).isEqualTo("1");
    assertThat(lazy.isEvaluated()).isFalse();
    assertThat(lazy.get()).isEqualTo(4);
    assertThat(xs.row("xs | select held")).isEqualTo("4");
    assertThat(Engines.over(io.vavr.collection.Stream.from(1)).rows("xs | first 2"))
        .containsExactly("1", "2");
  }

  @Test
  void aContainerThatTheEngineDoesNotKnowNamesTheMissingAdapter() {
    var multimap =
        org.eclipse.collections.impl.multimap.list.FastListMultimap.<String, Integer>newMultimap();
    multimap.putAll("a", List.of(1, 2));
    assertThat(Engines.over(multimap).table("xs | count"))
        .startsWith("warning unsupported")
        .contains("FastListMultimap", "ContainerAdapter");
    assertThat(Engines.of(new Owner(multimap)).table("xs | where held.count() > 1"))
        .contains("FastListMultimap", "ContainerAdapter");
  }

  @Test
  void aDomReadsAsElementsWithAttributesAndChildren() throws Exception {
    String xml =
        "<shop><item size='1'>tea<item size='10'/></item> <item size='100'>jam</item></shop>";
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)));
    assertThat(
            Engines.over(document)
                .rows("xs | recurse | where name == 'item' | select size value children.count()"))
        .containsExactly("1|tea|1", "10|null|0", "100|jam|0");
    assertThat(Engines.over(document.getElementsByTagName("item")).table("xs | count"))
        .isEqualTo("3");
  }
}
