package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.module.HostFunction;

/** The object that changes is the one that was shown, and the host still holds it. */
class TrueTargetsTest {
  public static final class Line {
    public final int id;
    public String name;
    public int qty = 1;
    public Cart cart = new Cart();

    Line(int id, String name) {
      this.id = id;
      this.name = name;
    }

    @RqlCallable
    public void add() {
      qty++;
    }

    Line copy() {
      var copy = new Line(id, name);
      copy.cart = cart;
      return copy;
    }
  }

  public static final class Cart {
    public int total;
  }

  /** New on each read, but with no state of its own. */
  public static final class LineView {
    private final Line line;

    LineView(Line line) {
      this.line = line;
    }

    public int getAmount() {
      return line.qty;
    }

    public void setAmount(int amount) {
      line.qty = amount;
    }
  }

  public static final class Order {
    public final int id;
    public final List<Line> lines = new ArrayList<>();
    public final List<Cart> carts = new ArrayList<>(List.of(new Cart()));
    private final Cart hidden = new Cart();

    Order(int id, Line line) {
      this.id = id;
      lines.add(line);
    }

    public List<Line> getCopies() {
      return lines.stream().map(Line::copy).toList();
    }

    public List<LineView> getViews() {
      return lines.stream().map(LineView::new).toList();
    }

    public Cart getSpare() {
      return hidden;
    }

    public Cart getFresh() {
      return new Cart();
    }
  }

  private final Line tea = new Line(1, "tea");
  private final Line coffee = new Line(1, "coffee");
  private final List<Order> orders =
      new ArrayList<>(List.of(new Order(1, tea), new Order(2, coffee)));
  private final Engine engine = over(orders);

  private String show(String query) {
    return text(engine.execute(query));
  }

  private static String handleIn(String text) {
    return Pattern.compile("\\w+@\\d+").matcher(text).results().findFirst().orElseThrow().group();
  }

  private List<Integer> quantities() {
    return List.of(tea.qty, coffee.qty);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x | get lines", "x | count", "x | where id == 2 | get lines"})
  void thePastedNameTellsObjectsWithOneIdApart(String shown) {
    show(shown);
    change(engine, "ref('Line#1(tea)') | set qty = 99");
    change(engine, "ref('Line#1(coffee)') | set qty = 7");
    assertThat(quantities()).containsExactly(99, 7);
  }

  @Test
  void aReferenceMeansTheOnlyObjectThatWasShownUnderIt() {
    show("x | where id == 2 | get lines | select $ref");
    orders.add(0, new Order(0, new Line(1, "new")));
    change(engine, "ref('Line#1') | set qty = 7");
    assertThat(quantities()).containsExactly(1, 7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x | get lines | select $ref", "x | count"})
  void anAmbiguousReferenceIsRefusedWithAHandleForEachObject(String shown) {
    show(shown);
    String refusal = refusal(engine, "ref('Line#1') | set qty = 7");
    assertThat(refusal).contains("stale-ref", "(tea)\" at x[0].lines[0]", "(coffee)");
    assertThat(quantities()).containsExactly(1, 1);
    change(engine, "ref('" + handleIn(refusal) + "') | set qty = 7");
    assertThat(quantities()).containsExactlyInAnyOrder(1, 7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Line#1", "Line#1(tea)"})
  void anotherObjectDoesNotStandInForARemovedOne(String reference) {
    show("x | first | get lines");
    orders.remove(0);
    assertThat(refusal(engine, "ref('" + reference + "') | set qty = 7")).contains("stale-ref");
    assertThat(coffee.qty).isEqualTo(1);
  }

  @Test
  void aReloadedObjectTakesOverItsReference() {
    show("x | first | get lines");
    Line reloaded = tea.copy();
    orders.get(0).lines.set(0, reloaded);
    change(engine, "ref('Line#1') | set qty = 7");
    assertThat(reloaded.qty).isEqualTo(7);
  }

  @Test
  void copiesAreRefusedBeforeAnyWrite() {
    assertThat(refusal(engine, "x | get copies | set qty = 7")).contains("is a copy");
    assertThat(refusal(engine, "x | get copies | call add()")).contains("is a copy");
    Engine copying = over("x", orders).source("copies", orders.get(0)::getCopies).build();
    assertThat(refusal(copying, "copies | set qty = 7")).contains("is a copy");
    assertThat(refusal(copying, "copies | set cart = null")).contains("is a copy");
  }

  @Test
  void whatACopyOrAViewSharesWithTheOriginalCanBeSet() {
    change(engine, "x | get copies | set cart.total = 5");
    change(engine, "x | get views | set amount = 6");
    assertThat(List.of(tea.cart.total, tea.qty)).containsExactly(5, 6);
  }

  @Test
  void aHandleTakesWritesOnlyWhileTheHostHoldsItsObject() {
    String cart = "ref('" + handleIn(show("x | first | get carts | select $ref")) + "')";
    change(engine, cart + " | set total = 1");
    Cart removed = orders.get(0).carts.remove(0);
    assertThat(refusal(engine, cart + " | set total = 2")).contains("stale-ref", "removed");
    change(engine, "x | where id == 2 | set carts[0] = " + cart);
    change(engine, cart + " | set total = total + 2");
    assertThat(removed.total).isEqualTo(3);
  }

  @Test
  void aHandleFromAComputedGetterIsCheckedThroughIt() {
    String spare = handleIn(show("x | first | select spare.$ref"));
    change(engine, "ref('" + spare + "') | set total = 1");
    assertThat(orders.get(0).getSpare().total).isEqualTo(1);
    String fresh = handleIn(show("x | first | select fresh.$ref"));
    assertThat(refusal(engine, "ref('" + fresh + "') | set total = 1")).contains("stale-ref");
  }

  @Test
  void aHandleFromAFunctionIsCheckedThroughIt() {
    var kept = new Cart();
    Engine finding =
        over("x", orders)
            .module(
                context ->
                    context
                        .addFunction(HostFunction.of("db.live", call -> kept))
                        .addFunction(HostFunction.of("db.copy", call -> new Cart())))
            .build();
    String live = handleIn(text(finding.execute("db.live() | select $ref")));
    change(finding, "ref('" + live + "') | set total = 1");
    assertThat(kept.total).isEqualTo(1);
    String copy = handleIn(text(finding.execute("db.copy() | select $ref")));
    assertThat(refusal(finding, "ref('" + copy + "') | set total = 1")).contains("stale-ref");
    assertThat(refusal(finding, "db.copy() | set total = 1")).contains("is a copy");
  }
}
