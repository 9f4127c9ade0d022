package org.rql4j.example;

import java.util.*;
import org.rql4j.Engine;
import org.rql4j.format.*;
import org.rql4j.options.*;
import org.rql4j.result.*;
import org.rql4j.access.AccessPolicy;

public class Main {
  public record Order(int id, String city) {}

  record Shop(List<Order> orders) {}

  public static void main(String[] args) {
    var shop = new Shop(List.of(new Order(1, "Oslo"), new Order(2, "Rome"), new Order(3, "Bern")));
    // From the manual:
    Engine engine =
        Engine.builder()
            .source("orders", shop::orders)
            .access(AccessPolicy.packages("org.rql4j").maskNames("city"))
            .budgetCaps(Budgets.defaults().with(Budget.TIMEOUT_MS, 5_000).with(Budget.MAX_ROWS, 2))
            .build();

    QueryOptions more = QueryOptions.defaults().withBudget(Budget.MAX_ROWS, 9);
    QueryResult result = engine.execute("orders | select id city", more);
    System.out.println(result.rows().size() + " rows, masked: " + !result.toString().contains("Oslo"));
    System.out.println(result.rows().get(1).get(0));
  }
}
