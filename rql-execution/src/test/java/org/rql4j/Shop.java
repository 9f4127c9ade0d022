package org.rql4j;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The objects behind the examples in docs/. */
final class Shop {
  enum Status {
    OPEN,
    PAID
  }

  record Line(String sku, int qty, BigDecimal price) {}

  record Login(String user, String password) {}

  record Customer(int id, String name, Login login, Optional<String> city) {}

  static class Order {
    public final int id;
    public final Customer buyer;
    public final LocalDate placed;
    public final List<Line> lines;
    public final Map<String, String> notes = new TreeMap<>();
    public Status status = Status.OPEN;

    Order(int id, Customer buyer, String placed, Line... lines) {
      this.id = id;
      this.buyer = buyer;
      this.placed = LocalDate.parse(placed);
      this.lines = List.of(lines);
    }

    public BigDecimal getTotal() {
      return lines.stream()
          .map(line -> line.price().multiply(BigDecimal.valueOf(line.qty())))
          .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
  }

  private final List<Order> orders;
  private final List<Customer> customers;

  Shop() {
    var ada = new Customer(1, "Ada", new Login("ada", "hunter2"), Optional.of("Oslo"));
    var bo = new Customer(2, "Bo", new Login("bo", "swordfish"), Optional.empty());
    customers =
        List.of(ada, bo, new Customer(3, "Cy", new Login("cy", "letmein"), Optional.empty()));
    var tea = new Line("tea", 3, new BigDecimal("4.10"));
    var pot = new Line("pot", 1, new BigDecimal("25.00"));
    orders =
        List.of(
            new Order(1, ada, "2026-03-01", tea, pot),
            new Order(2, bo, "2026-03-09", tea),
            new Order(3, ada, "2026-04-02", pot));
    orders.get(0).status = Status.PAID;
    orders.get(0).notes.put("gift", "yes");
  }

  List<Customer> customers() {
    return customers;
  }

  List<Order> orders() {
    return orders;
  }
}
