package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.module.HostFunction;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;

class ReferencesTest {
  static class Order {
    public final long id;
    public final String name;
    public String note = "";
    public final List<Order> parts = new ArrayList<>();

    Order(long id, String name) {
      this.id = id;
      this.name = name;
    }

    public int getWeight() {
      return parts.size();
    }
  }

  private final Order first = new Order(1, "first");
  private final Order part = new Order(9, "part");
  private final List<Order> orders = new ArrayList<>(List.of(first, new Order(2, "second")));
  private final Sample sample = Sample.over(orders);

  ReferencesTest() {
    first.parts.add(part);
    sample.items("xs | recurse");
  }

  @Test
  void aPastedSummaryIsAReference() {
    assertThat(sample.items("ref('Order#9(part)', 'Order#2') | get name"))
        .containsExactly("part", "second");
  }

  @Test
  void anObjectThatMovedIsStillFound() {
    Collections.reverse(orders);
    assertThat(sample.items("ref('Order#1').name")).containsExactly("first");
  }

  @Test
  void anObjectThatTheHostRemovedIsStale() {
    orders.remove(first);
    assertThat(sample.codes("ref('Order#1')")).containsExactly(Code.STALE_REF);
  }

  @Test
  void aNestedObjectThatTheHostRemovedIsStale() {
    first.parts.clear();
    assertThat(sample.codes("ref('Order#9')")).containsExactly(Code.STALE_REF);
  }

  @Test
  void anObjectThatTheHostReplacedGivesWayToItsSuccessor() {
    orders.set(1, new Order(2, "new second"));
    first.parts.set(0, new Order(9, "new part"));
    assertThat(sample.items("ref('Order#2', 'Order#9') | get name"))
        .containsExactly("new second", "new part");
  }

  @Test
  void aSuccessorIsFoundInALargeGraphToo() {
    LongStream.range(10, 10_000).forEach(id -> orders.add(new Order(id, "filler")));
    first.parts.set(0, new Order(9, "new part"));
    assertThat(sample.items("ref('Order#9').name")).containsExactly("new part");
  }

  @Test
  void aNestedObjectThatTheHostRemovedFromALargeGraphIsStaleAndCannotBeSet() {
    LongStream.range(10, 30_000).forEach(id -> orders.add(new Order(id, "filler")));
    Sample changing = Sample.over(orders, builder -> builder.mutations(true));
    changing.items("xs | first | get parts");
    assertThat(changing.items("ref('Order#9').name")).containsExactly("part");
    first.parts.clear();
    QueryOptions change = QueryOptions.defaults().withMutation(true);
    assertThat(changing.engine().execute("ref('Order#9') | set note = 'x'", change).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly(Code.STALE_REF);
    assertThat(part.note).isEmpty();
  }

  @Test
  void aNestedObjectThatMovedToTheFarEndOfALargeGraphIsStillFound() {
    LongStream.range(10, 30_000).forEach(id -> orders.add(new Order(id, "filler")));
    orders.get(orders.size() - 1).parts.add(first.parts.remove(0));
    assertThat(sample.items("ref('Order#9').name")).containsExactly("part");
  }

  /** Counts how often a search looks at one. */
  static class Crate {
    private final long id;
    private final AtomicLong reads;
    public final List<Crate> list = new ArrayList<>();
    public final Set<Crate> set = new LinkedHashSet<>();
    public final Map<String, Crate> map = new LinkedHashMap<>();

    Crate(long id, AtomicLong reads) {
      this.id = id;
      this.reads = reads;
    }

    public long getId() {
      reads.incrementAndGet();
      return id;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"list", "set", "map"})
  void aShownObjectIsCheckedWithoutLookingAtTheOthers(String member) {
    var reads = new AtomicLong();
    var root = new Crate(0, reads);
    for (int id = 1; id <= 1_000; id++) {
      var crate = new Crate(id, reads);
      crate.list.add(new Crate(-id, reads));
      root.list.add(crate);
      root.set.add(crate);
      root.map.put("k" + id, crate);
    }
    Sample crates = Sample.over(root);
    crates.items("xs." + member + " | skip 999 | get list");
    reads.set(0);
    for (int round = 0; round < 2; round++) {
      assertThat(crates.value("ref('Crate#-1000') | count")).isEqualTo(1L);
    }
    assertThat(reads.get()).isLessThan(10);
    root.list.get(999).list.clear();
    assertThat(crates.codes("ref('Crate#-1000')")).containsExactly(Code.STALE_REF);
  }

  @Test
  void anObjectBelowTheEndOfTheLongestTrailIsCheckedToo() {
    Order last = part;
    for (int id = 100; id < 200; id++) {
      last.parts.add(new Order(id, "deep"));
      last = last.parts.get(0);
    }
    assertThat(sample.items("ref('Order#199', 'Order#199') | get name"))
        .containsExactly("deep", "deep");
    part.parts.get(0).parts.clear();
    assertThat(sample.codes("ref('Order#199')")).containsExactly(Code.STALE_REF);
  }

  @Test
  void aComputedNumberInTheSameQueryDoesNotHideARemoval() {
    Sample computing =
        Sample.over(orders, builder -> builder.function(HostFunction.of("one", none -> 1)));
    assertThat(computing.lines("xs | get parts | select $ref weight one()"))
        .containsExactly("Order#9|0|1");
    first.parts.clear();
    assertThat(computing.codes("ref('Order#9')")).containsExactly(Code.STALE_REF);
  }

  static class Depot {
    private final Order hidden = new Order(5, "hidden");

    public Order getLatest() {
      return hidden;
    }
  }

  @Test
  void anObjectBehindAComputedGetterIsFoundOnceShown() {
    Sample depot = Sample.of(new Depot());
    assertThat(depot.codes("ref('Order#5')")).containsExactly(Code.STALE_REF);
    assertThat(depot.cell("latest.$ref")).isEqualTo("Order#5");
    assertThat(depot.items("ref('Order#5').name")).containsExactly("hidden");
  }

  @Test
  void aHandleIsStableAndNamesOneObject() {
    Sample things = Sample.of(new Object(), new Object());
    List<Object> handles = things.items("xs | get $ref");
    assertThat(handles).doesNotHaveDuplicates().isEqualTo(things.items("xs | get $ref"));
    assertThat(things.lines("xs | select ($ == ref('" + handles.get(1) + "'))"))
        .containsExactly("false", "true");
  }
}
