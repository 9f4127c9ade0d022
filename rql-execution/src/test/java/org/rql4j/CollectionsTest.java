package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;

class CollectionsTest {
  static Stream<Arguments> listsOfOneAndTwo() {
    List<Integer> list = List.of(1, 2);
    Iterable<Integer> bare = () -> Stream.of(1, 2).iterator();
    return Stream.of(
            list,
            bare,
            new int[] {1, 2},
            new long[] {1, 2},
            new short[] {1, 2},
            new byte[] {1, 2},
            new float[] {1, 2},
            new double[] {1, 2},
            new Integer[] {1, 2},
            new TreeSet<>(list),
            new ArrayDeque<>(list),
            new LinkedList<>(list),
            new PriorityQueue<>(list),
            new ConcurrentLinkedQueue<>(list),
            new TreeMap<>(Map.of("a", 1, "b", 2)).values())
        .map(each -> arguments(List.of(each)));
  }

  @ParameterizedTest
  @MethodSource("listsOfOneAndTwo")
  void arraysCollectionsAndIterablesAreLists(List<Object> source) {
    assertThat(
            Sample.over(source)
                .cell("[$, $[-1], $.count, len($), $.sum($), $ contains 2, $ == [1, 2]]"))
        .isEqualTo("[[1,2],2,2,2,3,true,true]");
  }

  static class Clock {
    public Iterable<Long> ticks = () -> Stream.iterate(0L, n -> n + 1).iterator();
  }

  @Test
  void anEndlessIterableIsReadLazily() {
    Sample clock = Sample.of(new Clock());
    assertThat(clock.items("xs | get ticks | first 2")).containsExactly(0L, 1L);
    assertThat(clock.cell("[ticks[5], ticks.any($ > 9)]")).isEqualTo("[5,true]");
    assertThat(clock.cell("ticks")).endsWith("19,…+?]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "get ticks | count",
        "get ticks | sort $",
        "select len(ticks)",
        "select ticks[-1]",
        "select ticks.count",
        "select ticks.sum($)",
        "where -1 in ticks",
        "select append(ticks, 1)",
        "select (ticks * 2)",
        "select length(ticks)",
        "recurse ticks"
      })
  void readingAnEndlessIterableToItsEndExceedsTheBudget(String stages) {
    var budgets =
        Budgets.defaults().with(Budget.MAX_VISITED, 10_000).with(Budget.TIMEOUT_MS, 5_000);
    assertThat(Sample.over(new Clock(), b -> b.budgets(budgets)).codes("xs | " + stages))
        .containsExactly(Code.BUDGET_EXCEEDED);
  }

  @Test
  void aHugeArrayIsNeitherWalkedNorCopied() {
    QueryResult result =
        Sample.of(Map.of("raw", new byte[50_000_000])).run("xs | select raw n=(raw.count())");
    List<Object> shown = new ArrayList<>(Collections.nCopies(20, 0L));
    shown.add("…+49999980");
    assertThat(result.rows()).containsExactly(List.of(shown, 50_000_000L));
    assertThat(result.stats().visited()).isLessThan(100);
  }

  static class Team implements Iterable<String> {
    public String name = "red";

    @Override
    public Iterator<String> iterator() {
      return List.of("a").iterator();
    }
  }

  @Test
  void anApplicationsIterableKeepsItsMembers() {
    assertThat(Sample.of(new Team()).cell("name")).isEqualTo("red");
  }

  @Test
  void aStreamOrIteratorMemberIsNotConsumed() {
    Stream<Integer> stream = Stream.of(1);
    Iterator<Integer> iterator = List.of(1).iterator();
    Sample sample = Sample.of(Map.of("stream", stream, "iterator", iterator));
    for (String stages :
        List.of(
            "first",
            "get stream",
            "get iterator",
            "recurse",
            "select stream.count() len(iterator)")) {
      sample.run("xs | " + stages);
    }
    assertThat(stream).containsExactly(1);
    assertThat(iterator).hasNext();
  }

  @Test
  void aMapKeepsItsOrder() {
    var map = new TreeMap<String, Integer>(Comparator.reverseOrder());
    map.putAll(Map.of("a", 1, "b", 2));
    assertThat(Sample.over(map).items("xs | get key")).containsExactly("b", "a");
  }

  static Stream<Arguments> keys() {
    return Stream.of(
        arguments(7L, "7"),
        arguments(7, "7"),
        arguments((short) 7, "7"),
        arguments(0.5, "0.5"),
        arguments('c', "'c'"),
        arguments(new BigDecimal("0.10"), "0.1"),
        arguments(DayOfWeek.MONDAY, "'monday'"),
        arguments(true, "true"),
        arguments(LocalDate.EPOCH, "'1970-01-01'"),
        arguments(new UUID(0, 1), "'00000000-0000-0000-0000-000000000001'"));
  }

  @ParameterizedTest
  @MethodSource("keys")
  void aLookupConvertsItsKey(Object key, String literal) {
    Map<Object, String> map = Map.of(key, "found");
    for (var kind :
        List.of(map, new HashMap<>(map), new TreeMap<>(map), new ConcurrentHashMap<>(map))) {
      assertThat(Sample.of(kind).cell("$[" + literal + "]")).isEqualTo("found");
    }
  }

  @Test
  void aLookupLeavesAnAccessOrderedMapAsItWas() {
    var cache = new LinkedHashMap<String, Integer>(4, 0.75f, true);
    cache.put("a", 1);
    cache.put("b", 2);
    assertThat(Sample.of(cache).cell("[a, $['a']]")).isEqualTo("[1,1]");
    assertThat(cache.keySet()).containsExactly("a", "b");
    IntStream.range(0, 100).forEach(n -> cache.put("k" + n, n));
    List<String> order = List.copyOf(cache.keySet());
    assertThat(Sample.of(cache).cell("[{m: $}].sum(range(0, 50).sum(m['k' + $]))"))
        .isEqualTo("1225");
    assertThat(cache.keySet()).containsExactlyElementsOf(order);
  }

  static class Peer {
    private final Runnable whenRead;

    Peer(Runnable whenRead) {
      this.whenRead = whenRead;
    }

    public int getLag() {
      whenRead.run();
      return 1;
    }
  }

  @Test
  void aCollectionThatChangesUnderAQueryGivesADiagnostic() {
    List<Consumer<Collection<Peer>>> changes =
        List.of(
            peers -> peers.add(new Peer(() -> {})),
            peers -> peers.remove(peers.iterator().next()),
            Collection::clear);
    for (Consumer<Collection<Peer>> change : changes) {
      for (Collection<Peer> peers :
          List.<Collection<Peer>>of(new ArrayList<>(), new LinkedList<>(), new LinkedHashSet<>())) {
        peers.addAll(List.of(new Peer(() -> change.accept(peers)), new Peer(() -> {})));
        assertThat(Sample.over(peers).table("xs | sum lag"))
            .as(peers.getClass().getName())
            .containsAnyOf("a collection changed")
            .startsWith("error");
      }
    }
  }

  static class Room {
    public final int id = System.identityHashCode(this);
    public final List<Room> doors = new ArrayList<>();
    public final IdentityHashMap<Object, Integer> visits = new IdentityHashMap<>();
    private int calls;

    @Override
    public int hashCode() {
      return ++calls;
    }

    @Override
    public boolean equals(Object other) {
      return ++calls > 0 && other == this;
    }

    @Override
    public String toString() {
      return "room " + ++calls;
    }
  }

  record Key(Room room) {}

  static final class Hall {
    public final List<Hall> doors = new ArrayList<>();

    @Override
    public int hashCode() {
      return doors.hashCode();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Hall that && doors.equals(that.doors);
    }
  }

  @Test
  void valuesThatHoldEachOtherAreEqualOnlyToThemselves() {
    var one = new Hall();
    var other = new Hall();
    one.doors.add(other);
    other.doors.add(one);
    assertThat(Sample.of(one, other).value("xs | first 1 | recurse doors | distinct | count"))
        .isEqualTo(2L);
    assertThat(Sample.of(one).cell("$ == doors[0]")).isEqualTo("false");
  }

  record Link(int id, Link child) {}

  @Test
  void aWalkWithNoDepthWrittenIsWholeOrSaysThatItIsNot() {
    Link chain = null;
    for (int length = 1; length <= 20; length++) {
      chain = new Link(length, chain);
      var result = Sample.of(chain).run("xs | recurse child | count");
      assertThat(result.value()).isEqualTo((long) Math.min(length, 17));
      assertThat(result.diagnostics()).hasSize(length > 17 ? 1 : 0);
    }
  }

  @Test
  void theHashCodeEqualsAndToStringOfAnObjectWithAnIdAreNeverCalled() {
    var hall = new Room();
    var attic = new Room();
    hall.doors.add(attic);
    attic.doors.add(hall);
    hall.visits.put(attic, 1);
    assertThat(Sample.of(hall, attic).value("xs | first 1 | recurse doors | distinct | count"))
        .isEqualTo(2L);
    Sample sample =
        Sample.of(
            hall,
            attic,
            new Key(hall),
            Optional.of(hall),
            List.of(hall),
            Map.of("a", 1, "b", hall));
    for (String stages :
        List.of(
            "sort $",
            "distinct",
            "group-by $",
            "group-by doors",
            "max $",
            "recurse",
            "describe",
            "select visits $ref $path",
            "select ('' + $) pad($, 9)",
            "where $ in doors or $ == doors[0]",
            "select without(doors, $)",
            "get visits | select $path",
            "where $",
            "select ref($)")) {
      sample.table("xs | " + stages);
      assertThat(hall.calls + attic.calls).as(stages).isZero();
    }
  }
}
