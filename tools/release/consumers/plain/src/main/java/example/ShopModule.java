package example;

import java.util.stream.IntStream;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** Found by the service loader. */
public final class ShopModule implements RqlModule {
  record Order(int id, int total) {}

  @Override
  public void configure(ModuleContext context) {
    // Enough orders for the engine to generate code.
    var orders = IntStream.range(0, 400_000).mapToObj(id -> new Order(id, id % 100)).toList();
    context.addSource("orders", () -> orders);
  }
}
