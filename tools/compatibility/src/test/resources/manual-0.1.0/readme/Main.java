import java.util.List;
import org.rql4j.Engine;
import org.rql4j.format.*;

public class Main {
  public static void main(String[] args) {
    // From the manual:
    record Order(int id, String buyer, int total) {}
    var orders = List.of(new Order(1, "Ada", 40), new Order(2, "Bo", 15), new Order(3, "Ada", 70));
    Engine engine = Engine.builder().source("orders", () -> orders).build();
    var result = engine.execute("orders | group-by buyer | select key, spent = items.sum(total)");
    System.out.println(AgentFormat.render(result, OutputFormat.TABLE));

  }
}
