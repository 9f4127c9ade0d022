import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;

/** A program with a few problems, for trying the recipes on. It knows nothing of RQL. */
public class Store {
  private static final List<Customer> customers = new ArrayList<>();
  private static final List<Order> orders = new ArrayList<>();
  private static final Map<String, BigDecimal> priceCache = new HashMap<>();
  private static final ExecutorService mailer = Executors.newFixedThreadPool(2);
  private static volatile int maxRetries = 3;
  private static String apiKey = "not-a-real-key";

  enum Status {
    NEW,
    PAID,
    STUCK
  }

  record Customer(int id, String name, String region) {}

  static final class Order {
    private final int id;
    private final Customer customer;
    private final Instant placed;
    private final BigDecimal total;
    private volatile Status status;

    Order(int id, Customer customer) {
      this.id = id;
      this.customer = customer;
      placed = Instant.now().minus(Duration.ofMinutes(10_000 - id));
      total = BigDecimal.valueOf(500 + id * 7919 % 20_000, 2);
      status = id % 700 == 0 ? Status.STUCK : id > 9_950 ? Status.NEW : Status.PAID;
    }

    public void retry() {
      status = Status.NEW;
    }
  }

  public static void main(String[] args) throws InterruptedException {
    customers.add(new Customer(1, "Ada", "EU"));
    customers.add(new Customer(2, "Bo", "US"));
    customers.add(new Customer(3, "Cy", "EU"));
    customers.add(new Customer(4, "Di", "US"));
    for (int id = 1; id <= 10_000; id++) {
      orders.add(new Order(id, customers.get(id % 3)));
    }
    priceCache.put("tea", new BigDecimal("4.10"));
    priceCache.put("pot", new BigDecimal("0.25"));

    // Both of the mailer's threads wait for a server that never answers, so its queue grows.
    var server = new Phaser(1);
    for (int mail = 0; mail < 40; mail++) {
      mailer.execute(() -> server.awaitAdvance(0));
    }

    var bothHoldALock = new Phaser(2);
    Thread checkout = lockInTurn("checkout", orders, customers, bothHoldALock);
    Thread refund = lockInTurn("refund", customers, orders, bothHoldALock);
    while (checkout.getState() != Thread.State.BLOCKED
        || refund.getState() != Thread.State.BLOCKED) {
      Thread.sleep(10);
    }
    System.out.println("ready");
  }

  private static Thread lockInTurn(String name, Object first, Object second, Phaser meeting) {
    Runnable work =
        () -> {
          synchronized (first) {
            meeting.arriveAndAwaitAdvance();
            synchronized (second) {
              System.out.println(name + " is done");
            }
          }
        };
    var thread = new Thread(work, name);
    thread.start();
    return thread;
  }
}
