package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.access.AccessPolicy;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.QueryOptions;

class DirectFieldsTest {
  private static boolean moodInitialised;

  private final List<String> ran = new ArrayList<>();
  private final List<Order> orders =
      List.of(new Order(5, "eu"), new Order(7, "eu"), new Order(9, "us"));
  private final Engine engine =
      Engine.builder()
          .access(AccessPolicy.defaults().directFields())
          .source("orders", () -> orders)
          .mutations(true)
          .build();

  public enum Mood {
    CALM;

    static {
      moodInitialised = true;
    }
  }

  public record Size(int width) {
    @Override
    public int width() {
      return -1;
    }
  }

  public final class Region implements Comparable<Region> {
    private final List<String> codes;
    private int hash;

    Region(String code, int hash) {
      codes = List.of(code);
      this.hash = hash;
    }

    @Override
    public boolean equals(Object other) {
      return ran.add("equals");
    }

    @Override
    public int hashCode() {
      ran.add("hashCode");
      return hash;
    }

    @Override
    public int compareTo(Region other) {
      ran.add("compareTo");
      return 0;
    }
  }

  public final class Order {
    private int total;
    private final Region region;
    private Size size = new Size(3);
    private String password = "hunter2";
    private Mood mood;

    Order(int total, String code) {
      this.total = total;
      region = new Region(code, total);
    }

    public int getTotal() {
      ran.add("getTotal");
      return -1;
    }

    public void setTotal(int total) {
      ran.add("setTotal");
    }

    public int getTax() {
      ran.add("getTax");
      return 2;
    }

    public void setTax(int tax) {
      ran.add("setTax");
    }
  }

  private String read(String query) {
    return AgentFormat.render(engine.execute(query), OutputFormat.TABLE);
  }

  private String change(String query) {
    return AgentFormat.render(
        engine.execute(query, QueryOptions.defaults().withMutation(true)), OutputFormat.TABLE);
  }

  @Test
  void readsFieldsAndRunsOnlyAGetterThatIsNamed() {
    assertThat(engine.execute("orders | sum (total * size.width)").value()).isEqualTo(63L);
    assertThat(read("orders | select *")).contains("total").doesNotContain("hunter2", "tax");
    assertThat(ran).isEmpty();
    assertThat(engine.execute("orders | first 1 | sum tax").value()).isEqualTo(2L);
    assertThat(ran).containsExactly("getTax");
  }

  @Test
  void writesFieldsButNoFinalOneAndThroughNoSetter() {
    assertThat(change("orders | first 1 | set total = 6, size.width = 4")).contains("total|5|6");
    assertThat(orders.get(0).total).isEqualTo(6);
    assertThat(orders.get(0).size).isEqualTo(new Size(4));
    assertThat(change("orders | set region = null")).contains("readonly-member");
    assertThat(ran).isEmpty();
    assertThat(change("orders | set tax = 1")).contains("readonly-member");
    assertThat(ran).doesNotContain("setTax");
  }

  @Test
  void groupsValuesByTheirFields() {
    assertThat(engine.execute("orders | group-by region | count").value()).isEqualTo(2L);
    assertThat(read("orders | sort region")).contains("error", "Region");
    assertThat(ran).isEmpty();
  }

  @Test
  void schemasAndHintsInitialiseNoEnum() {
    assertThat(engine.schema()).contains("CALM");
    assertThat(read("orders | where mood == CALM")).contains("\"CALM\"");
    assertThat(moodInitialised).isFalse();
  }
}
