package shop;

import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;

public final class Main {
  public static void main(String[] args) {
    Engine engine = Engine.builder().build();
    var result = engine.execute("shop.orders | shop.alternate | select $ref gross = shop.gross(net)");
    System.out.println(AgentFormat.render(result, OutputFormat.TABLE));
    System.out.println(engine.modules().get(1));
  }
}
