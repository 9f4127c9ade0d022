import java.util.*;
import org.rql4j.Engine;
import org.rql4j.module.HostFunction;
import org.rql4j.tools.*;

public class Main {
  public static class Parcel {
    public final int id;
    public final String name;
    public final int weight;

    Parcel(int id, String name, int weight) {
      this.id = id;
      this.name = name;
      this.weight = weight;
    }
  }

  public static void main(String[] args) {
    var parcels = List.of(new Parcel(1, "Lamp", 2), new Parcel(2, "Desk", 40), new Parcel(3, "Chair", 7));
    Engine engine = Engine.builder().source("parcels", () -> parcels).build();
    var log = new ArrayList<String>();
    // From the manual:
    AgentTools tools = AgentTools.of(engine);
    ToolResult answer = tools.call("rql-query", Map.of("query", "parcels | sort weight desc | first 2"), "ada");

    // From the manual:
    HostFunction postage =
        HostFunction.of("postage", arguments -> arguments.<Parcel>get("parcel").weight * 0.5)
            .parameter("parcel", Parcel.class)
            .describe("What it costs to send a parcel.");
    ToolResult price = tools.withReading(postage).call("postage", Map.of("parcel", "ref('Parcel#2')"), null);

    // From the manual:
    AgentTools logged =
        tools.around(
            (tool, arguments, proceed) -> {
              log.add(tool.name() + " " + arguments);
              return proceed.get();
            });

    System.out.println(answer.text());
    System.out.println(price.text());
    System.out.println(logged.call("rql-query", Map.of("query", "parcels | count"), null).text() + " " + log);
    for (AgentTool tool : tools.list()) {
      System.out.println(tool.name() + " " + !tool.description().isEmpty() + " " + tool.inputSchema().get("required"));
    }
  }
}
