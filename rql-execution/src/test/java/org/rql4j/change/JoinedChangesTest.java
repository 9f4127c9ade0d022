package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;

class JoinedChangesTest {
  private static final QueryOptions CHANGE =
      QueryOptions.defaults().withMutation(true).withBudget(Budget.TIMEOUT_MS, 120_000);

  public static class Customer {
    public final int id;
    public int credit;

    Customer(int id, int credit) {
      this.id = id;
      this.credit = credit;
    }

    @RqlCallable
    public void reward(int points) {
      credit += points;
    }
  }

  public static class Order {
    public final int id;
    public final int customerId;
    public int total;

    Order(int id, int customerId) {
      this.id = id;
      this.customerId = customerId;
      this.total = id;
    }
  }

  private final List<Customer> customers =
      List.of(new Customer(1, 10), new Customer(2, 20), new Customer(3, 30));

  /** A hundred orders of the first customer, one of the second, and one of nobody. */
  private final List<Order> orders =
      IntStream.range(0, 102)
          .mapToObj(id -> new Order(id, id < 100 ? 1 : id == 100 ? 2 : 9))
          .toList();

  private final List<Map<String, Object>> rates =
      List.of(new HashMap<>(Map.of("customer", 2, "rate", 3)));
  private final Engine engine =
      Engine.builder()
          .mutations(true)
          .source("customers", () -> customers)
          .source("orders", () -> orders)
          .source("rates", () -> rates)
          .source(
              "copies",
              () -> customers.stream().map(each -> new Customer(each.id, each.credit)).toList())
          .build();

  private String change(String query) {
    return AgentFormat.render(engine.execute(query, CHANGE), OutputFormat.TABLE);
  }

  private List<Integer> credits() {
    return customers.stream().map(each -> each.credit).toList();
  }

  @Test
  void anObjectIsSetOnceAndCountsOnceHoweverManyMatchesItHas() {
    assertThat(
            change(
                "orders | join c = customers on c.id == customerId left | set c.credit = c.credit + 1"))
        .isEqualTo(
            "2 results\n$ref|member|old|new\nCustomer#1|credit|10|11\nCustomer#2|credit|20|21");
    assertThat(
            change("customers | join o = orders on o.customerId == id | set credit = credit + 1"))
        .startsWith("2 results");
    assertThat(credits()).containsExactly(12, 22, 30);
    engine.history().undo();
    engine.history().undo();
    assertThat(credits()).containsExactly(10, 20, 30);
  }

  @Test
  void oneStatementCanWriteToBothSidesAndToMaps() {
    assertThat(
            change(
                "orders | join c = customers on c.id == customerId | join r = rates on r.customer == c.id | set total = c.credit * r.rate, c.credit = total, r.rate = 0"))
        .startsWith("3 results");
    assertThat(List.of(orders.get(100).total, customers.get(1).credit, rates.get(0).get("rate")))
        .isEqualTo(List.of(60, 100, 0));
  }

  @Test
  void aSubqueryGivesAValueFromTheOldState() {
    assertThat(change("customers | set credit = (customers | where id != $outer.id | sum credit)"))
        .startsWith("2 results (1 unchanged");
    assertThat(credits()).containsExactly(50, 40, 30);
  }

  @Test
  void aMethodIsCalledOnceForEachObject() {
    assertThat(
            change("customers | join o = orders on o.customerId == id | call reward(o.customerId)"))
        .startsWith("2 results");
    assertThat(
            change("orders | join c = customers on c.id == customerId left | call c.reward(100)"))
        .startsWith("2 results");
    assertThat(credits()).containsExactly(111, 122, 30);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          orders | join c = customers on c.id == customerId | set c.credit = total -> invalid-value
          customers | join o = orders on o.customerId == id | set credit = o.total -> invalid-value
          customers | join o = orders on o.customerId == id | call reward(o.total) -> invalid-value
          customers | join c = customers on c.id == id | set credit = 1, c.credit = 2 -> invalid-value
          customers | join o = orders on o.customerId == id | set o.total = 0 -> mutation-limit
          orders | join c = customers on c.id == customerId | set c = null -> readonly-member
          orders | join c = copies on c.id == customerId | set c.credit = 0 -> invalid-plan
          orders | join c = (customers | select id credit) on c.id == customerId | set c.credit = 0 -> invalid-plan
          orders | join c = customers on c.id == customerId | get c | call c.reward(1) -> invalid-plan
          customers | where id not in (ordrs | get customerId) | set credit = 0 -> unknown-source
          customers | where id not in (orders | get custmerId) | set credit = 0 -> unknown-member
          customers | where id not in orders.customerId | set credit = 0 -> unknown-member
          customers | where (orders | where credit > 0 | count) == 0 | set credit = 0 -> unknown-member
          customers | join o = orders on o.custmer == id left | where o is null | set credit = 0 -> unknown-member
          orders | join c = copies on c.id == customerId | call c.reward(1) -> invalid-plan
          customers | set credit = orders.count() -> unknown-member
          customers | set credit = (ordrs | count) -> unknown-source
          """)
  void whatIsUnclearChangesNothing(String query, String code) {
    assertThat(change(query)).contains("error " + code);
    assertThat(credits()).containsExactly(10, 20, 30);
  }
}
