package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.rql4j.result.Code;

class ReferencesTest {
  static class Order {
    public final long id;
    public final String name;
    public final List<Order> parts = new ArrayList<>();

    Order(long id, String name) {
      this.id = id;
      this.name = name;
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
