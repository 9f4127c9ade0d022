import java.nio.file.*;
import java.util.*;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.format.*;
import org.rql4j.json.*;

/** Runs the requests that 0.1.0 wrote. Each must also encode to the same JSON again. */
public class Main {
  public static class Order {
    public int id;
    public String buyer;
    public double total;
    public List<String> tags;
    public List<Order> parts = List.of();

    Order(int id, String buyer, double total, String... tags) {
      this.id = id;
      this.buyer = buyer;
      this.total = total;
      this.tags = List.of(tags);
    }

    @RqlCallable
    public double refund(double amount) {
      return total -= amount;
    }
  }

  public static void main(String[] args) throws Exception {
    var orders = List.of(new Order(1, "Ada", 40.5, "gift"), new Order(2, "Bo", 15), new Order(3, "Ada", 70, "gift", "rush"));
    orders.get(0).parts = List.of(new Order(4, null, 1));
    Engine engine = Engine.builder().source("orders", () -> orders).mutations(true).build();
    for (String json : Files.readAllLines(Path.of("requests.jsonl"))) {
      var request = RequestJson.decode(json);
      if (!RequestJson.encode(request).equals(json)) {
        System.out.println("changed: " + json);
      }
      System.out.println(AgentFormat.render(engine.execute(request), OutputFormat.TABLE));
    }
  }
}
