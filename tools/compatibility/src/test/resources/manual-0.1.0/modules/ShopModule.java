package shop;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

public final class ShopModule implements RqlModule {
  public record Order(int id, int net) {}

  private final List<Order> orders = List.of(new Order(1, 100), new Order(2, 250), new Order(3, 40));

  @Override
  public void configure(ModuleContext context) {
    context.addSource(Source.of("shop.orders", () -> orders).listOf(Order.class).describe("open orders"));
    context.addFunction(
        HostFunction.of("shop.gross", a -> a.<Integer>get("net") * (100 + a.<Integer>get("tax")) / 100)
            .parameter("net", int.class)
            .optional("tax", int.class, 20));
    context.addStage(
        "shop.alternate",
        (operands, options) -> {
          var seen = new AtomicInteger();
          return (item, next) -> seen.getAndIncrement() % 2 == 1 || next.push(item);
        });
    context.addGuide("Shop", "Prices are net. `shop.gross(net)` adds the tax.");
  }
}
