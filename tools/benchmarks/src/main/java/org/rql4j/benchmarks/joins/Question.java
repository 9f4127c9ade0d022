package org.rql4j.benchmarks.joins;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;

/** A question over two lists, and a hand-written hash join that gives the same number. */
public enum Question {
  JOIN("orders | join c = customers on c.id == customerId | sum c.credit"),
  JOIN_ON_TEXT("orders | join c = customers on c.code == customerCode | sum c.credit"),
  IN("orders | where customerId in (customers | get id) | count"),
  IN_TEXT("orders | where customerCode in (customers | get code) | count"),
  OUTER("customers | where (orders | where customerId == $outer.id | count) > 1 | count"),
  REF("customers | sum ref(\"Order#\" + id).customerId");

  final String rql;

  Question(String rql) {
    this.rql = rql;
  }

  long byHand(Ledger ledger) {
    return switch (this) {
      case JOIN -> joinOnId(ledger);
      case JOIN_ON_TEXT -> joinOnCode(ledger);
      case IN -> countKnownIds(ledger);
      case IN_TEXT -> countKnownCodes(ledger);
      case OUTER -> countRepeatBuyers(ledger);
      case REF -> followIds(ledger);
    };
  }

  private static long joinOnId(Ledger ledger) {
    var byId = new HashMap<Integer, Ledger.Customer>();
    for (Ledger.Customer customer : ledger.customers) {
      byId.put(customer.getId(), customer);
    }
    long sum = 0;
    for (Ledger.Order order : ledger.orders) {
      Ledger.Customer customer = byId.get(order.getCustomerId());
      sum += customer == null ? 0 : customer.getCredit();
    }
    return sum;
  }

  private static long joinOnCode(Ledger ledger) {
    var byCode = new HashMap<String, Ledger.Customer>();
    for (Ledger.Customer customer : ledger.customers) {
      byCode.put(customer.getCode(), customer);
    }
    long sum = 0;
    for (Ledger.Order order : ledger.orders) {
      Ledger.Customer customer = byCode.get(order.getCustomerCode());
      sum += customer == null ? 0 : customer.getCredit();
    }
    return sum;
  }

  private static long countKnownIds(Ledger ledger) {
    var ids = new HashSet<Integer>();
    for (Ledger.Customer customer : ledger.customers) {
      ids.add(customer.getId());
    }
    long count = 0;
    for (Ledger.Order order : ledger.orders) {
      count += ids.contains(order.getCustomerId()) ? 1 : 0;
    }
    return count;
  }

  private static long countKnownCodes(Ledger ledger) {
    var codes = new HashSet<String>();
    for (Ledger.Customer customer : ledger.customers) {
      codes.add(customer.getCode());
    }
    long count = 0;
    for (Ledger.Order order : ledger.orders) {
      count += codes.contains(order.getCustomerCode()) ? 1 : 0;
    }
    return count;
  }

  private static long countRepeatBuyers(Ledger ledger) {
    var byCustomer = new HashMap<Integer, List<Ledger.Order>>();
    for (Ledger.Order order : ledger.orders) {
      byCustomer.computeIfAbsent(order.getCustomerId(), id -> new ArrayList<>()).add(order);
    }
    long count = 0;
    for (Ledger.Customer customer : ledger.customers) {
      count += byCustomer.getOrDefault(customer.getId(), List.of()).size() > 1 ? 1 : 0;
    }
    return count;
  }

  /** The reference is text here too, as it is what the query is given. */
  private static long followIds(Ledger ledger) {
    var byReference = new HashMap<String, Ledger.Order>();
    for (Ledger.Order order : ledger.orders) {
      byReference.put("Order#" + order.getId(), order);
    }
    long sum = 0;
    for (Ledger.Customer customer : ledger.customers) {
      sum += requireNonNull(byReference.get("Order#" + customer.getId())).getCustomerId();
    }
    return sum;
  }
}
