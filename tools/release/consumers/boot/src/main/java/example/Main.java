package example;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlanJson;

/** Uses Jackson in each way that RQL does: for a tree, a plan and a result. */
public final class Main {
  public static void main(String[] args) throws IOException {
    var tree = new ObjectMapper().readTree("[{\"n\": 1}, {\"n\": 9007199254740992}]");
    Engine engine = Engine.builder().source("data", () -> tree).build();
    String plan = PlanJson.encode(engine.prepare("data | sum n").plans().get(0));
    System.out.println(AgentFormat.render(engine.execute(PlanJson.decode(plan)), OutputFormat.JSON));
  }
}
