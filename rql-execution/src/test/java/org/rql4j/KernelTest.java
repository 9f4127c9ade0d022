package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.change.ChangePolicy;

class KernelTest {
  static final class Line {
    public int price;
    public String note = "";
  }

  static final class Basket {
    private List<Line> lines = List.of();
  }

  static final class Till {
    public Basket basket = new Basket();
    public Line line = new Line();
  }

  static final class BasketAdapter extends TypeAdapter<Basket> {
    BasketAdapter() {
      super(Basket.class);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Coerced<Basket> coerce(Object value, Type type, Kernel kernel) {
      Coerced<Object> lines = kernel.coerce(value, new TypeRef<List<Line>>() {}.type());
      if (lines instanceof Coerced.Refused<Object> refused) {
        return Coerced.refused(refused.reason());
      }
      var basket = new Basket();
      basket.lines = (List<Line>) ((Coerced.Converted<Object>) lines).value();
      return Coerced.to(basket);
    }

    @Override
    public Object encode(Basket basket, Kernel kernel) {
      return Map.of("prices", kernel.encode(prices(basket)));
    }

    @Override
    public Boolean equal(Basket basket, Object other, Kernel kernel) {
      return kernel.elements(other) == null ? null : kernel.equal(prices(basket), other);
    }

    @Override
    public Integer compare(Basket basket, Object other, Kernel kernel) {
      return kernel.compare(basket.lines.size(), other);
    }

    private static List<Integer> prices(Basket basket) {
      return basket.lines.stream().map(line -> line.price).toList();
    }
  }

  private final Till till = new Till();
  private final AdapterHost host = AdapterHost.of(till, new BasketAdapter());

  @Test
  void nestedValuesFollowTheRulesOfAQuery() {
    host.apply("xs | set basket = [{price: 2}, {price: 3}]");
    assertThat(host.rows("xs | where basket == [2.0, 3] and basket > 1.5 | select basket"))
        .isEqualTo("{prices:[2,3]}");
  }

  @Test
  void aNestedRefusalNamesItsPlace() {
    assertThat(host.change("xs | set basket = [{}, {}, {price: \"free\"}]"))
        .contains("coercion-failed", "[2].price: ");
  }

  @Test
  void theWritePolicyCoversWhatTheKernelAssigns() {
    var guarded =
        new AdapterHost(
            AdapterHost.builder(List.of(till), new BasketAdapter())
                .changes(
                    ChangePolicy.defaults()
                        .withWritePolicy((type, member) -> !member.equals("price")))
                .build());
    guarded.apply("xs | set basket = [{note: \"a\"}]");
    assertThat(guarded.change("xs | set basket = [{price: 1}]"))
        .startsWith("error permission-denied")
        .contains("price");
    assertThat(till.basket.lines.get(0).note).isEqualTo("a");
  }

  @Test
  void anAdapterThatAsksAboutItsOwnTypeReachesTheBuiltInRule() {
    AdapterHost.of(
            till,
            new TypeAdapter<Line>(Line.class) {
              @Override
              public Coerced<Line> coerce(Object value, Type type, Kernel kernel) {
                return kernel.coerce(
                    value instanceof Number ? Map.of("price", value) : value, Line.class);
              }
            })
        .apply("xs | set line = 12");
    assertThat(till.line.price).isEqualTo(12);
  }

  @Test
  void nestingStopsAtThirtyTwo() {
    var calls = new AtomicInteger();
    TypeAdapter<?>[] adapters =
        Stream.generate(
                () ->
                    new TypeAdapter<Till>(Till.class) {
                      @Override
                      public Object encode(Till value, Kernel kernel) {
                        calls.incrementAndGet();
                        return kernel.encode(value);
                      }
                    })
            .limit(40)
            .toArray(TypeAdapter<?>[]::new);
    assertThat(AdapterHost.of(till, adapters).rows("xs")).contains("line:{price:0");
    assertThat(calls).hasValue(32);
  }
}
