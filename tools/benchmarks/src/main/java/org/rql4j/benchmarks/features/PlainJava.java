package org.rql4j.benchmarks.features;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.rql4j.benchmarks.features.Shop.Category;
import org.rql4j.benchmarks.features.Shop.Line;
import org.rql4j.benchmarks.features.Shop.Order;

/** Each {@link Feature} by hand. A fork runs only one, so every lambda here is inlined. */
final class PlainJava {
  private static final Pattern PATTERN =
      Pattern.compile("^b\\w+ .* \\d\\d$", Pattern.CASE_INSENSITIVE);
  private static final BigDecimal LIMIT = new BigDecimal("500.25");
  private static final Instant JUNE = Instant.parse("2026-06-01T00:00:00Z");

  private PlainJava() {}

  static Number answer(Feature feature, Fixture fixture) {
    Shop shop = fixture.shop;
    List<Order> orders = shop.orders;
    return switch (feature) {
      case GET -> sum(orders, order -> count(order.lines, line -> line.quantity() > 5));
      case RECURSE, RECURSE_VIA ->
          walk(shop.categories.get(0), Collections.newSetFromMap(new IdentityHashMap<>()));
      case DISTINCT -> count(orders, isFirst(order -> order.customer));
      case DISTINCT_RECORDS -> count(orders, isFirst(order -> order.address));
      case GROUP_ITEMS -> busiest(orders);
      case SORT_NUMBERS -> sixth(orders, Comparator.comparingInt(Order::getPriority));
      case SORT_STRINGS ->
          sixth(
              orders,
              Comparator.<Order, String>comparing(order -> order.customer)
                  .thenComparing(Comparator.comparingInt(Order::getPriority).reversed()));
      case STRINGS ->
          count(orders, o -> o.customer.substring(0, 5).toLowerCase(Locale.ROOT).equals("brass"));
      case CONTAINS -> count(orders, o -> o.customer.toLowerCase(Locale.ROOT).contains("per wo"));
      case REGEX -> count(orders, order -> PATTERN.matcher(order.customer).find());
      case MAP_LOOKUP -> count(orders, order -> order.flags.getOrDefault("risk", 0) > 6);
      case MAP_ENTRIES ->
          count(shop.byId.entrySet(), entry -> entry.getValue().getPriority() > 500);
      case MAP_VALUES ->
          count(
              shop.byId.values(),
              o -> o.status == Shop.Status.PAID && o.address.zone() >= 1 && o.address.zone() <= 3);
      case RECORDS -> sum(orders, PlainJava::worth);
      case LONGS -> count(orders, order -> order.id % 7 == 3 && order.id > 1152921504606846980L);
      case DECIMALS -> large(orders);
      case TIMES -> count(orders, order -> order.placed.isAfter(JUNE));
      case ADAPTER_MEMBER -> count(orders, order -> order.lines.size() > 2);
      case NON_PUBLIC -> count(shop.meters, meter -> meter.getReading() > 500);
      case JSON_TREE -> count(fixture.json, PlainJava::isUrgent);
    };
  }

  private static <T> int count(Iterable<T> items, Predicate<T> test) {
    int count = 0;
    for (T item : items) {
      if (test.test(item)) {
        count++;
      }
    }
    return count;
  }

  private static double sum(List<Order> orders, ToDoubleFunction<Order> value) {
    double sum = 0;
    for (Order order : orders) {
      sum += value.applyAsDouble(order);
    }
    return sum;
  }

  private static Predicate<Order> isFirst(Function<Order, Object> key) {
    var seen = new HashSet<Object>();
    return order -> seen.add(key.apply(order));
  }

  private static int walk(Category category, Set<Category> seen) {
    if (seen.add(category)) {
      for (Category child : category.children) {
        walk(child, seen);
      }
    }
    return seen.size();
  }

  private static double busiest(List<Order> orders) {
    var groups = new LinkedHashMap<String, List<Order>>();
    for (Order order : orders) {
      groups.computeIfAbsent(order.customer, customer -> new ArrayList<>()).add(order);
    }
    double most = 0;
    for (List<Order> group : groups.values()) {
      most = Math.max(most, sum(group, Order::getPriority));
    }
    return most;
  }

  private static int sixth(List<Order> orders, Comparator<Order> order) {
    var sorted = new ArrayList<>(orders);
    sorted.sort(order);
    return sorted.get(5).getPriority();
  }

  private static double worth(Order order) {
    double worth = 0;
    for (Line line : order.lines) {
      worth += line.quantity() * line.price();
    }
    return worth;
  }

  private static BigDecimal large(List<Order> orders) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Order order : orders) {
      if (order.total.compareTo(LIMIT) > 0) {
        sum = sum.add(order.total);
      }
    }
    return sum;
  }

  private static boolean isUrgent(JsonNode order) {
    return order.path("priority").intValue() > 500
        && order.path("customer").asText().regionMatches(true, 0, "wal", 0, 3);
  }
}
