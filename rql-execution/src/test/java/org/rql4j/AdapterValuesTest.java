package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.AdapterHost.editing;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;

class AdapterValuesTest {
  static final class Money {
    private final long cents;

    Money(long cents) {
      this.cents = cents;
    }
  }

  static final class Sku {
    private final String code;

    Sku(String code) {
      this.code = code;
    }
  }

  static final class Slot {
    private Object content;
  }

  static final class Offer {
    public Money price;
    public Sku sku = new Sku("a-1");
    public final Slot slot = new Slot();

    Offer(long cents) {
      price = new Money(cents);
    }
  }

  static final class MoneyAdapter extends TypeAdapter<Money> {
    MoneyAdapter() {
      super(Money.class);
    }

    @Override
    public Nature nature() {
      return Nature.STRUCT;
    }

    @Override
    public String description() {
      return "an amount of euros";
    }

    @Override
    public Map<String, ?> literalSchema() {
      return Map.of("pattern", "EUR[0-9]+");
    }

    @Override
    public Object encode(Money value, Kernel kernel) {
      return "EUR" + value.cents;
    }

    @Override
    public Coerced<Money> coerce(Object value, Type type, Kernel kernel) {
      if (!(value instanceof String text)) {
        return Coerced.declined();
      }
      return text.matches("EUR\\d+")
          ? Coerced.to(new Money(Long.parseLong(text.substring(3))))
          : Coerced.refused("write it like EUR5");
    }

    @Override
    public Integer compare(Money value, Object other, Kernel kernel) {
      return kernel.coerce(other, Money.class) instanceof Coerced.Converted<Money> money
          ? Long.compare(value.cents, money.value().cents)
          : null;
    }

    @Override
    public Boolean equal(Money value, Object other, Kernel kernel) {
      Integer order = compare(value, other, kernel);
      return order == null ? null : order == 0;
    }

    @Override
    public double[] components(Money value) {
      return new double[] {(double) value.cents};
    }

    @Override
    public Money fromComponents(double[] components) {
      return components[0] < 0 ? null : new Money((long) components[0]);
    }
  }

  static final class SkuAdapter extends ScalarAdapter<Sku> {
    SkuAdapter() {
      super(Sku.class);
    }

    @Override
    public String text(Sku value) {
      return value.code;
    }

    @Override
    public Sku parse(String text) {
      if (!text.contains("-")) {
        throw new IllegalArgumentException("a SKU has a dash");
      }
      return new Sku(text);
    }
  }

  static final class SlotAdapter extends WrapperAdapter<Slot> {
    SlotAdapter() {
      super(Slot.class);
    }

    @Override
    public Object content(Slot slot) {
      return slot.content;
    }

    @Override
    public Type contentType(Type declared) {
      return Integer.class;
    }

    @Override
    public boolean isMutable() {
      return true;
    }

    @Override
    public void store(Slot slot, Object content) {
      slot.content = content;
    }
  }

  private final List<Offer> offers = List.of(new Offer(30), new Offer(4), new Offer(100));
  private final AdapterHost host =
      AdapterHost.ofAll(offers, new MoneyAdapter(), new SkuAdapter(), new SlotAdapter());

  @Test
  void anEncodingIsUsedInCellsListsAndReceipts() {
    assertThat(host.rows("xs | first 1 | select price, all = [price]")).isEqualTo("EUR30|[EUR30]");
    assertThat(host.change("xs | first 1 | set price = \"EUR5\"")).endsWith("|price|EUR30|EUR5");
    assertThat(offers.get(0).price.cents).isEqualTo(5);
  }

  @Test
  void aRefusalGivesItsReasonAndADeclineLeavesItToTheBuiltInRule() {
    assertThat(host.change("xs | set price = \"5\""))
        .contains("coercion-failed", "write it like EUR5");
    assertThat(host.change("xs | set price = true")).contains("coercion-failed", "Money");
  }

  @Test
  void theHostsOwnParametersAreConvertedByTheSameAdapter() {
    assertThat(host.engine().coerce("\"EUR12\"", Money.class).cents).isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "price == \"EUR4\"; 1",
        "\"EUR4\" != price; 2",
        "price > \"EUR4\"; 2",
        "\"EUR30\" > price; 1",
        "price in [\"EUR4\", \"EUR100\"]; 2",
        "price == \"nonsense\"; 0",
        "sku starts-with \"a-\"; 3",
        "sku == \"a-1\"; 3"
      })
  void eitherSideOfAComparisonMayBeAdapted(String condition, long count) {
    assertThat(host.engine().execute("xs | where " + condition + " | count").value())
        .isEqualTo(count);
  }

  @Test
  void anOrderServesSortMinAndMax() {
    assertThat(host.rows("xs | sort price desc | select price")).isEqualTo("EUR100; EUR30; EUR4");
    assertThat(host.rows("xs | sort price | first 1 | select price")).isEqualTo("EUR4");
    assertThat(host.rows("xs | min price")).isEqualTo("EUR4");
    assertThat(host.rows("xs | max price")).isEqualTo("EUR100");
  }

  @Test
  void structsWithoutVisibleMembersAreNotAllOneKey() {
    assertThat(host.rows("xs | distinct price | count")).isEqualTo("3");
  }

  @Test
  void componentsGiveArithmeticAndAFailedBuildIsAMismatch() {
    assertThat(host.rows("xs | first 1 | select a = (price * 2), b = (price + price)"))
        .isEqualTo("EUR60|EUR60");
    assertThat(host.read("xs | first 1 | select a = (price * -1)")).contains("type-mismatch");
  }

  @Test
  void theSchemaHasTheDescriptionAndTheLiteral() {
    assertThat(host.engine().schema("Money")).contains("an amount of euros");
    assertThat(
            AgentFormat.render(
                host.engine().execute("xs | get price | describe"), OutputFormat.JSON))
        .contains("\"literal\":{\"pattern\":\"EUR[0-9]+\"}");
  }

  @Test
  void aScalarGroupsByItsTextAndIsSetFromIt() {
    host.apply("xs | first 1 | set sku = \"b-2\"");
    assertThat(host.rows("xs | group-by sku")).isEqualTo("b-2|1; a-1|2");
    assertThat(host.change("xs | set sku = \"b\"")).contains("coercion-failed", "a SKU has a dash");
  }

  @Test
  void aMutableWrapperReadsAsItsContentAndIsSetInPlace() {
    host.apply("xs | first 1 | set slot = 3");
    assertThat(host.rows("xs | select slot")).isEqualTo("3; null; null");
    host.engine().history().undo();
    assertThat(offers.get(0).slot.content).isNull();
  }

  @Test
  void aDisplayNameIsUsedInAllOutputAndQueriesTakeBothNames() {
    var renamed =
        AdapterHost.with(
            offers,
            c ->
                c.nameType(Offer.class, "Deal")
                    .addAdapter(
                        editing(Offer.class, m -> m.add("id", long.class, o -> o.price.cents))));
    assertThat(renamed.rows("xs | where $ is Deal and $ is Offer | first 1 | select $type $ref"))
        .isEqualTo("Deal|Deal#30");
    assertThat(renamed.rows("ref(\"Offer#4\", \"Deal#100\") | select $ref"))
        .isEqualTo("Deal#4; Deal#100");
    assertThat(renamed.engine().schema() + renamed.read("xs | first 1 | select prise"))
        .contains("Deal")
        .doesNotContain("Offer");
  }
}
