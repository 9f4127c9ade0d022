package org.rql4j.benchmarks.features;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A seeded shop, with the sorts of type that services have. */
public final class Shop {
  static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

  private static final List<String> WORDS =
      List.of("walnut", "Brass", "linen", "Copper", "slate", "amber", "Birch", "wool");

  final List<Order> orders = new ArrayList<>();
  final Map<Long, Order> byId = new LinkedHashMap<>();
  final List<Meter> meters = new ArrayList<>();
  final List<Category> categories = new ArrayList<>();

  /** The state of an order. */
  public enum Status {
    OPEN,
    PAID,
    SHIPPED,
    RETURNED
  }

  /** Where an order goes. */
  public record Address(String city, int zone) {}

  /** One product of an order. */
  public record Line(String sku, int quantity, double price) {}

  /** A class that is not public. */
  static final class Meter {
    private final long reading;

    Meter(long reading) {
      this.reading = reading;
    }

    public long getReading() {
      return reading;
    }
  }

  /** A node of a tree. */
  public static final class Category {
    public final int id;
    public final List<Category> children = new ArrayList<>();

    Category(int id) {
      this.id = id;
    }
  }

  /** An order. */
  public static final class Order {
    public final long id;
    public final String customer;
    public final Status status;
    public final BigDecimal total;
    public final Instant placed;
    public final Address address;
    public final List<Line> lines;
    public final Map<String, Integer> flags;
    private int priority;

    Order(int number, Random random) {
      id = (1L << 60) + number;
      customer = word(random) + " " + word(random) + " " + random.nextInt(500);
      status = Status.values()[random.nextInt(4)];
      total = BigDecimal.valueOf(random.nextInt(100_000), 2);
      placed = START.plusSeconds(random.nextInt(30_000_000));
      address = new Address(word(random), random.nextInt(12));
      lines =
          Stream.generate(
                  () -> new Line(word(random), 1 + random.nextInt(9), random.nextInt(400) / 4.0))
              .limit(1 + random.nextInt(4))
              .toList();
      flags = new HashMap<>(Map.of("risk", random.nextInt(10), "gift", random.nextInt(2)));
      priority = random.nextInt(1000);
    }

    public int getPriority() {
      return priority;
    }

    public void setPriority(int priority) {
      this.priority = priority;
    }
  }

  Shop(int size) {
    var random = new Random(size);
    for (int i = 0; i < size; i++) {
      orders.add(new Order(i, random));
      byId.put(orders.get(i).id, orders.get(i));
      meters.add(new Meter(random.nextInt(1000)));
      categories.add(new Category(i));
      if (i > 0) {
        categories.get((i - 1) / 6).children.add(categories.get(i));
      }
    }
  }

  private static String word(Random random) {
    return WORDS.get(random.nextInt(WORDS.size()));
  }
}
