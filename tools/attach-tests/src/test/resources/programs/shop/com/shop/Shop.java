package com.shop;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.ref.Reference;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;

/** Knows nothing of RQL. Each line that starts with RAN tells of code that should not have run. */
public class Shop {
  static final Map<Integer, Order> ORDERS = new HashMap<>();
  static final List<Object> KEPT = new ArrayList<>();

  public static void main(String[] args) throws Exception {
    Customer[] customers = {
      new Customer("Ada", "EU"), new Customer("Bo", "US"), new Customer("Cy", "EU")
    };
    for (int id = 0; id < Integer.getInteger("orders", 100); id++) {
      ORDERS.put(id, new Order(id, id % 10 == 0 ? Status.STUCK : Status.PAID, customers[id % 3]));
    }
    Order onlyLocal = new RushOrder(-1, Status.NEW, customers[0]);
    Pricing real = new ListPricing();
    KEPT.add(
        Proxy.newProxyInstance(
            Shop.class.getClassLoader(),
            new Class<?>[] {Pricing.class},
            (proxy, method, given) -> method.invoke(real, given)));
    KEPT.add(new Basket());
    KEPT.addAll(List.of(Dormant.class, new Frail(), new Jam(), Executors.newFixedThreadPool(2)));
    Settings.retries++;
    System.out.println("ready");
    var in = new BufferedReader(new InputStreamReader(System.in));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      System.out.println(answer(line));
    }
    Reference.reachabilityFence(onlyLocal);
  }

  private static Object answer(String line) throws Exception {
    switch (line) {
      case "litter" -> {
        for (int i = 0; i < 50; i++) {
          new Order(-2, Status.NEW, null);
        }
      }
      case "plugins" -> {
        for (int i = 0; i < 2; i++) {
          URL[] path = {Shop.class.getProtectionDomain().getCodeSource().getLocation()};
          KEPT.add(
              new URLClassLoader(path, null)
                  .loadClass("com.shop.Plugin")
                  .getConstructor()
                  .newInstance());
        }
      }
      case "retries" -> {
        return Settings.retries;
      }
      case "threads" -> {
        return Thread.getAllStackTraces().keySet().stream().map(Thread::getName).sorted().toList();
      }
      default -> {
        return ClassLoader.getSystemResource(line) != null;
      }
    }
    return "done";
  }

  enum Status {
    NEW,
    PAID,
    STUCK
  }

  public interface Pricing {
    int price();
  }

  static class ListPricing implements Pricing {
    private int price = 7;

    public int price() {
      System.out.println("RAN price");
      return price;
    }
  }

  /** The class file of Absent is deleted. */
  static class Frail {
    static int port = 81;
    static Absent helper;
    private int size = 2;
  }

  static class Absent {}

  static class Jam extends RuntimeException {
    public String getMessage() {
      System.out.println("RAN getMessage");
      return "jam";
    }
  }

  static class Basket extends AbstractList<String> {
    private final String[] items = {"tea", "jam"};

    public String get(int index) {
      System.out.println("RAN get");
      return items[index];
    }

    public int size() {
      return items.length;
    }
  }
}
