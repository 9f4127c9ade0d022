package org.rql4j.change;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rql4j.Engine;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;

/** The model that the tests of changes work on. */
public final class Shop {
  public enum Status {
    OPEN,
    PAID,
    SHIP_EXPRESS,
    POST_EXPRESS
  }

  public record Size(int width, int height) {
    public Size {
      if (width < 0) {
        throw new IllegalArgumentException("a width is never negative");
      }
    }
  }

  public record Parcel(Size size, List<String> labels) {}

  public static class Customer {
    public int id;
    public String name = "new";
    public Size room = new Size(1, 1);
  }

  public static final class Firm extends Customer {
    public int seats;
  }

  public static class Order {
    public final int id;
    public Status status = Status.OPEN;
    public double total;
    public Customer buyer;
    public Parcel parcel = new Parcel(new Size(2, 3), List.of("top"));
    public List<String> tags = new ArrayList<>(List.of("gift"));
    public Map<String, Integer> items = new LinkedHashMap<>(Map.of("pen", 2));
    private int priority = 1;

    Order(int id, double total, Customer buyer) {
      this.id = id;
      this.total = total;
      this.buyer = buyer;
    }

    public int getPriority() {
      return priority;
    }

    /** Clamps at 9. For order 3 it stores 7, and only then refuses it. */
    public void setPriority(int priority) {
      this.priority = Math.min(priority, 9);
      if (priority == 7 && id == 3) {
        throw new IllegalStateException("unlucky");
      }
    }

    @RqlCallable
    public double refund(double amount, Invocation call) {
      if (amount > total) {
        throw new IllegalArgumentException("more than was paid");
      }
      total -= amount;
      call.undoable(() -> total += amount, () -> total -= amount);
      return total;
    }

    @RqlCallable
    public void ship() {
      status = Status.SHIP_EXPRESS;
    }

    public void cancel() {
      total = 0;
    }
  }

  public static final class RushOrder extends Order {
    public int hours = 24;

    RushOrder(int id, double total, Customer buyer) {
      super(id, total, buyer);
    }
  }

  public final Customer ada = new Customer();
  public final List<Order> orders =
      List.of(new Order(1, 10, ada), new RushOrder(2, 20, ada), new Order(3, 30, null));

  Shop() {
    ada.id = 1;
    ada.name = "Ada";
  }

  Engine.Builder builder() {
    return Changes.over("orders", orders);
  }

  Engine engine() {
    return builder().build();
  }

  Engine engine(ChangePolicy policy) {
    return builder().changes(policy).build();
  }

  Order order(int id) {
    return orders.get(id - 1);
  }

  List<Double> totals() {
    return orders.stream().map(order -> order.total).toList();
  }
}
