package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.members;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.adapter.MemberTable;

class CallTest {
  private final Shop shop = new Shop();
  private final AtomicInteger built = new AtomicInteger();
  private final ValueHooks counting =
      new ValueHooks() {
        @Override
        public Object create(Class<?> type, Object outer) {
          built.incrementAndGet();
          return null;
        }
      };
  private final Engine engine =
      shop.builder()
          .source("shop", () -> shop)
          .adapter(members(Shop.class, CallTest::addMethods))
          .changes(
              ChangePolicy.defaults()
                  .withValueHooks(counting)
                  .withWritePolicy((type, member) -> !member.equals("room")))
          .build();

  private static void addMethods(MemberTable<Shop> members) {
    members
        .method("find", Shop.Order.class, (shop, call) -> shop.order(call.<Integer>get("id")))
        .parameter("id", int.class)
        .require((shop, arguments) -> arguments.<Integer>get("id") <= 3, "there are three orders");
    members
        .method("greet", String.class, (shop, call) -> "both " + call.asList())
        .parameter("firstName", String.class)
        .parameter("times", int.class)
        .parameter("loud", boolean.class)
        .optional("pitch", double.class, 1);
    members
        .method("greet", String.class, (shop, call) -> call.<Shop.Customer>get("customer").name)
        .parameter("customer", Shop.Customer.class);
    members
        .method("seat", String.class, (shop, call) -> "one")
        .parameter("customer", Shop.Customer.class)
        .parameter("row", int.class);
    members
        .method("seat", String.class, (shop, call) -> "two")
        .parameter("size", Map.class)
        .parameter("row", boolean.class)
        .optional("note", String.class, null);
  }

  @Test
  void runsOnEachTargetAndNotInADryRun() {
    assertThat(text(engine.execute("orders[0] | call refund(1)", DRY)))
        .endsWith("Order#1|refund(double amount)|(dry-run)");
    assertThat(change(engine, "orders | skip 1 | call REFUND(id)"))
        .containsExactly(
            "RushOrder#2|refund(double amount)|18", "Order#3|refund(double amount)|27");
    assertThat(shop.totals()).containsExactly(10.0, 18.0, 27.0);
  }

  @Test
  void aReceiverRunsOnceForEachItemAndTheReceiptNamesWhatItReturned() {
    assertThat(change(engine, "[3, 1] | call shop.find($)"))
        .containsExactly("Order#3|find(int id)|Order#3", "Order#1|find(int id)|Order#1");
  }

  @Test
  void callsBeforeOneThatThrowsStayDoneAndAreToldToTheHost() {
    var told = new ArrayList<Object>();
    Engine audited =
        shop.engine(
            ChangePolicy.defaults()
                .withCommitted(
                    batch ->
                        batch
                            .calls()
                            .forEach(
                                call ->
                                    told.add(
                                        call.thrown() == null
                                            ? call.result()
                                            : call.thrown().getMessage()))));
    assertThat(refusal(audited, "orders | sort id desc | call refund(15)"))
        .isEqualTo(
            "error call-threw: refund on Order#1 threw IllegalArgumentException: more than was paid; 2 of 3 call(s) completed before it; completed calls stay done: refund on Order#3, refund on RushOrder#2");
    assertThat(told).containsExactly(15.0, 5.0, "more than was paid");
    assertThat(audited.history().undo().ok()).isTrue();
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);

    told.clear();
    refusal(audited, "orders | call refund(99)");
    assertThat(told).containsExactly("more than was paid");
    assertThat(audited.history().undoSteps()).isEmpty();
  }

  @Test
  void aLiteralIsAValueFirstAndNamesParametersSecond() {
    assertThat(change(engine, "shop | call greet({name: 'Bo'})"))
        .singleElement()
        .asString()
        .endsWith("|Bo");
    assertThat(change(engine, "shop | call greet({LOUD: true, times: 2, firstName: 'Bo'})"))
        .singleElement()
        .asString()
        .endsWith("both [Bo, 2, true, 1.0]");
  }

  @Test
  void anOverloadThatDoesNotFitBuildsNothingAndADenialLetsTheSearchGoOn() {
    assertThat(change(engine, "shop | call seat({name: 'Bo'}, true)"))
        .singleElement()
        .asString()
        .endsWith("|two");
    assertThat(change(engine, "shop | call seat({room: {}}, true)"))
        .singleElement()
        .asString()
        .endsWith("|two");
    assertThat(built).hasValue(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      orders | call cancel => permission-denied: the host does not allow calling Order.cancel => callable on Order: refund(double amount), ship()
      orders | call setPriority(1) => permission-denied => write `set priority = …`
      orders | call shp => unknown-function: Order has no method 'shp' => did you mean ship
      [] | call shop.fnd(1) => unknown-function => did you mean find
      shop.orders | call find(1) => unknown-function => `shop | call find(…)`, or for each item `… | call shop.find(… $ …)`
      [ref('Order#1'), ref('Customer#1')] | call ship => Customer has no method => ship is a method of Order
      orders | get items | call ship => invalid-plan => get value | call ship
      [1] | call orders.ship() => invalid-plan => `orders | call ship(…)`
      [1] | call orders[2].buyer.ship() => invalid-plan => is null
      orders | call buyer.ship() => unknown-source => `… | get buyer | call ship(…)`
      [1] | call ref('Order#9').ship() => stale-ref => Order#9
      [1, 2, 4] | call shop.find($) => invalid-value => for item 2: there are three orders
      orders | call refund('all') => coercion-failed: cannot call refund on Order#1 => 'amount': expected double
      shop | call greet(1, 2) => expects 1 or 3 to 4 argument(s), got 2 => it takes greet(Customer customer) or greet(string firstName
      shop | call greet({first: 'a', times: 1, loud: true}) => no parameter 'first' (did you mean firstName?) => its parameters are firstName, times, loud, pitch
      shop | call greet({times: 1, loud: true}) => coercion-failed => missing parameter 'firstName'
      shop | call greet({nmae: 'a'}) => coercion-failed => nmae
      shop | call seat(1, 1) => no overload fits: seat(Customer customer, int row): 'customer' => ; seat(Map size
      shop | call seat({room: {}}, 1) => permission-denied => Customer.room may not be written
      """)
  void aMistakeIsNamedAndCallsNothing(String query, String cause, String remedy) {
    assertThat(refusal(engine, query)).contains(cause, remedy);
    assertThat(shop.orders)
        .allMatch(order -> order.status == Shop.Status.OPEN && order.total == 10 * order.id);
  }
}
