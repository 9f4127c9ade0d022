package example;

import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;

public final class Main {
  public static void main(String[] args) {
    Engine engine = Engine.builder().build();
    var top = engine.execute("orders | where total > 98 | sort id desc | first | select $ref total");
    System.out.println(AgentFormat.render(top, OutputFormat.TABLE));
    // So long a match needs the linear regex engine.
    var match = engine.execute("[replace(pad('', 100), '0', pad('', 200))] | where $ matches '^(0|1)*$' | count");
    System.out.println(AgentFormat.render(match, OutputFormat.JSON));
  }
}
