package org.rql4j.benchmarks.joins;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.rql4j.Engine;

/** As many customers as orders, in random order. One order in eleven has no customer. */
public final class Ledger {
  final List<Customer> customers = new ArrayList<>();
  final List<Order> orders = new ArrayList<>();

  /** With the default budgets. */
  final Engine engine;

  Ledger(int size) {
    var random = new Random(42);
    var ids = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(ids, random);
    for (int i = 0; i < size; i++) {
      customers.add(new Customer(ids.get(i), random.nextInt(1_000)));
    }
    for (int i = 0; i < size; i++) {
      orders.add(new Order(i, random.nextInt(size + size / 10)));
    }
    engine =
        Engine.builder()
            .source("customers", () -> customers)
            .source("orders", () -> orders)
            .build();
  }

  /** The side of a join that is held in the table. */
  public static final class Customer {
    private final int id;
    private final String code;
    private final int credit;

    Customer(int id, int credit) {
      this.id = id;
      this.code = "C-" + id;
      this.credit = credit;
    }

    public int getId() {
      return id;
    }

    public String getCode() {
      return code;
    }

    public int getCredit() {
      return credit;
    }
  }

  /** The side of a join that is streamed. */
  public static final class Order {
    private final int id;
    private final int customerId;
    private final String customerCode;

    Order(int id, int customerId) {
      this.id = id;
      this.customerId = customerId;
      this.customerCode = "C-" + customerId;
    }

    public int getId() {
      return id;
    }

    public int getCustomerId() {
      return customerId;
    }

    public String getCustomerCode() {
      return customerCode;
    }
  }
}
