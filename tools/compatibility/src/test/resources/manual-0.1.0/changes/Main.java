import java.util.*;
import org.rql4j.Engine;
import org.rql4j.format.*;
import org.rql4j.options.*;
import org.rql4j.result.*;
import java.util.concurrent.Executor;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.change.*;

public class Main {
  public record Size(int width, int height) {}

  public static class Order {
    public final int id;
    public double total;
    public String buyer = "Ada";

    Order(int id, double total) {
      this.id = id;
      this.total = total;
    }

    // From the manual:
    @RqlCallable
    public double refund(double amount, Invocation call) {
      if (amount > total) {
        throw new IllegalArgumentException("more than was paid");
      }
      total -= amount;
      call.undoable(() -> total += amount, () -> total -= amount);
      return total;
    }

  }

  static class Shop {
    final List<Order> orders = List.of(new Order(1, 10), new Order(2, 20), new Order(3, 30));

    Engine.Builder builder() {
      return Engine.builder().source("orders", () -> orders).mutations(true);
    }
  }

  static final Shop shop = new Shop();

  public static void main(String[] args) {
    // From the manual:
    Engine engine = Engine.builder().source("orders", () -> shop.orders).mutations(true).build();
    QueryOptions write = QueryOptions.defaults().withMutation(true);
    QueryResult receipt = engine.execute("orders | where id == 1 | set total = 12", write);

    show(receipt);
    show(engine.execute("orders | where id == 2 | call refund(5)", write));
    show(engine.history().undo());
    // From the manual:
    Review review = engine.review("orders | set total = total + 1", QueryOptions.defaults());
    QueryResult applied = engine.apply(review.token());
    QueryResult undone = engine.history().undo();

    show(applied);
    show(undone);
    hooks(write);
    values();
  }

  static void hooks(QueryOptions write) {
    var audit = new ArrayList<String>();
    // From the manual:
    ChangePolicy policy =
        ChangePolicy.defaults()
            .withTargetLimit(50, 500)
            .withWritePolicy((type, member) -> !member.equals("buyer"))
            .withValidator(batch -> batch.calls().size() > 2 ? "two calls at most" : null)
            .withCommitted(batch -> audit.add(batch.caller() + ": " + batch.query()));
    Engine engine = shop.builder().changes(policy).build();
    engine.execute("orders | set total = 0", write.withCaller("ada"));

    System.out.println(audit);
    System.out.println(engine.execute("orders | set buyer = 'Bo'", write).ok());
    System.out.println(engine.execute("orders | call refund(0)", write).ok());
  }

  static void values() {
    // From the manual:
    Executor locked =
        work -> {
          synchronized (shop) {
            work.run();
          }
        };
    Engine engine = shop.builder().runOn(locked).build();

    // From the manual:
    Size size = engine.coerce("{width: 2, height: 3}", Size.class);
    Order order = engine.coerce("ref(\"Order#3\")", Order.class);

    System.out.println(size + " " + order.id);
  }

  static void show(QueryResult result) {
    System.out.println(AgentFormat.render(result, OutputFormat.TABLE));
  }
}
