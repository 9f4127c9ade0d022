package org.rql4j.benchmarks.features;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.rql4j.Engine;
import org.rql4j.benchmarks.features.Shop.Order;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlanJson;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** What is no scan: references, changes, output, plans, schemas and hints. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Operations {
  private static final int TARGETS = 1_000;
  private static final int ROWS = 50;
  private static final String SET =
      "orders | first " + TARGETS + " | set priority = 1001 - priority";
  private static final String SELECT =
      "orders | first " + ROWS + " | select id customer status total address";
  private static final QueryOptions MUTATION =
      QueryOptions.defaults().withMutation(true).withBudget(Budget.MAX_MUTATION_TARGETS, TARGETS);

  @Param({"1000", "100000"})
  public int size;

  private final ObjectMapper mapper = new ObjectMapper();
  private Engine engine;
  private List<Order> orders;
  private String lookUp;
  private String plan;

  @Setup
  public void prepare() {
    var fixture = new Fixture(size);
    engine = fixture.engine;
    orders = fixture.shop.orders;
    Object last =
        engine.execute("orders | skip " + (size - 1) + " | select $ref").rows().get(0).get(0);
    lookUp = "ref(\"" + last + "\") | select customer";
    plan = PlanJson.encode(engine.prepare(SELECT).plans().get(0));
    if (!refOfShownObject().ok() || set().total() != TARGETS || !setAndUndo().ok()) {
      throw new IllegalStateException(
          "an operation fails: " + refOfShownObject() + set().diagnostics());
    }
  }

  @Benchmark
  public QueryResult refOfShownObject() {
    return engine.execute(lookUp);
  }

  @Benchmark
  public QueryResult set() {
    return engine.execute(SET, MUTATION);
  }

  @Benchmark
  public QueryResult setAndUndo() {
    set();
    return engine.history().undo();
  }

  /** Plans, range-checks, writes with rollback, reads back and builds the receipt, as set does. */
  @Benchmark
  public Object setByHand() {
    var before = new int[TARGETS];
    var planned = new int[TARGETS];
    for (int i = 0; i < TARGETS; i++) {
      before[i] = orders.get(i).getPriority();
      planned[i] = Math.toIntExact(1001L - before[i]);
    }
    for (int i = 0; i < TARGETS; i++) {
      try {
        orders.get(i).setPriority(planned[i]);
      } catch (RuntimeException e) {
        for (int written = i; written >= 0; written--) {
          orders.get(written).setPriority(before[written]);
        }
        throw e;
      }
    }
    var receipt = new ArrayList<List<Object>>();
    for (int i = 0; i < TARGETS; i++) {
      Order order = orders.get(i);
      if (order.getPriority() != before[i]) {
        receipt.add(
            List.of("Order#" + order.id, "priority", (long) before[i], (long) order.getPriority()));
      }
    }
    return receipt;
  }

  @Benchmark
  public String rowsAsTable() {
    return AgentFormat.render(engine.execute(SELECT), OutputFormat.TABLE);
  }

  @Benchmark
  public String rowsAsTableByHand() {
    var table = new StringBuilder(ROWS + " results\nid|customer|status|total|address");
    for (Order order : orders.subList(0, ROWS)) {
      table.append('\n').append(order.id).append('|').append(order.customer).append('|');
      table.append(order.status).append('|').append(order.total.toPlainString()).append("|{city:");
      table.append(order.address.city()).append(",zone:").append(order.address.zone()).append('}');
    }
    return table.toString();
  }

  @Benchmark
  public String rowsAsJson() {
    return AgentFormat.render(engine.execute(SELECT), OutputFormat.JSON);
  }

  @Benchmark
  public String rowsAsJsonFromPlanJson() {
    return AgentFormat.render(engine.execute(PlanJson.decode(plan)), OutputFormat.JSON);
  }

  @Benchmark
  public String rowsAsJsonByJackson() throws JsonProcessingException {
    var rows = new ArrayList<List<Object>>();
    for (Order order : orders.subList(0, ROWS)) {
      rows.add(List.of(order.id, order.customer, order.status, order.total, order.address));
    }
    return mapper.writeValueAsString(rows);
  }

  @Benchmark
  public String schema() {
    return engine.schema();
  }

  @Benchmark
  public QueryResult hintForMisspeltMember() {
    return engine.execute("orders | first 10 | where custmer == \"x\"");
  }
}
