import java.util.List;
import java.util.Map;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;

public class Orders {
  record Order(int id, String buyer, int total) {}

  public static void main(String[] args) {
    var orders = List.of(new Order(1, "Ada", 40), new Order(2, "Bo", 15), new Order(3, "Ada", 70));
    Engine engine = Engine.builder().source("orders", () -> orders).build();

    var large = engine.execute("orders | where total > 20 | sort total desc | select $ref buyer total");
    System.out.println(AgentFormat.render(large, OutputFormat.TABLE));

    var spent = engine.prepare("orders | where buyer == @name | sum total");
    System.out.println(spent.execute(Map.of("name", "Ada")).value());
  }
}
