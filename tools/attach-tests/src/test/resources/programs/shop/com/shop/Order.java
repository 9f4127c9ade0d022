package com.shop;

public class Order {
  private final int id;

  @Audited(Level.FULL)
  private Shop.Status status;

  private final Customer customer;
  private long total;
  private Level level;

  Order(int id, Shop.Status status, Customer customer) {
    this.id = id;
    this.status = status;
    this.customer = customer;
    total = id % 100;
  }

  public long getTotal() {
    System.out.println("RAN getTotal");
    return total;
  }

  public long getTax() {
    return total / 5;
  }

  public long getSlow() throws InterruptedException {
    System.out.println("in slow getter");
    Thread.sleep(1000);
    System.out.println("slow getter done");
    return 1;
  }

  public void retry() {
    status = Shop.Status.NEW;
  }

  @Override
  public String toString() {
    System.out.println("RAN toString");
    return "order";
  }
}

class RushOrder extends Order {
  RushOrder(int id, Shop.Status status, Customer customer) {
    super(id, status, customer);
  }
}

@Audited(Level.FULL)
class Customer {
  private final String name;
  private final String region;
  private String password = "hunter2";

  Customer(String name, String region) {
    this.name = name;
    this.region = region;
  }
}

@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
@interface Audited {
  Level value();
}

enum Level {
  FULL;

  static {
    System.out.println("RAN the initialiser of Level");
  }
}

class Dormant {
  static int value = 1;

  static {
    System.out.println("RAN the initialiser of Dormant");
  }
}

class Settings {
  static int retries = 2;
  private static final String NAME = new String("shop");
  private static String apiKey = "sk-hunter2";
  private static java.util.List<Short> ports = new java.util.ArrayList<>();

  public static void reset(int value) {
    retries = value;
  }
}
