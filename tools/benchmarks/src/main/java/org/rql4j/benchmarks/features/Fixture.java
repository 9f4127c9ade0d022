package org.rql4j.benchmarks.features;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import org.rql4j.Engine;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.benchmarks.features.Shop.Order;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/** A shop, its orders as a JSON tree, and an engine over both. */
final class Fixture {
  final Shop shop;
  final ArrayNode json = JsonNodeFactory.instance.arrayNode();
  final Engine engine;

  Fixture(int size) {
    shop = new Shop(size);
    for (Order order : shop.orders) {
      json.addObject().put("customer", order.customer).put("priority", order.getPriority());
    }
    engine =
        Engine.builder()
            .source("orders", () -> shop.orders)
            .source("byId", () -> shop.byId)
            .source("values", shop.byId::values)
            .source("meters", () -> shop.meters)
            .source("catalog", () -> shop.categories.get(0))
            .source("json", () -> json)
            .adapter(
                new TypeAdapter<Order>(Order.class) {
                  @Override
                  public void members(MemberTable<Order> members) {
                    members.add("lineCount", int.class, order -> order.lines.size());
                  }
                })
            .budgets(
                Budgets.defaults()
                    .with(Budget.MAX_VISITED, 100_000_000)
                    .with(Budget.TIMEOUT_MS, 60_000)
                    .with(Budget.MAX_OUTPUT_BYTES, 1_000_000))
            .mutations(true)
            .build();
  }
}
