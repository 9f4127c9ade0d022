package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.tools.AgentTools;

/** What only describes or explains reads nothing that may have an effect. */
class UnaskedReadsTest {
  private final AtomicInteger taken = new AtomicInteger();

  public final class Desk {
    public final String name = "front";
    public final Iterable<Desk> once =
        () -> {
          taken.incrementAndGet();
          return List.<Desk>of().iterator();
        };

    public String getNextJob() {
      return "job" + taken.incrementAndGet();
    }
  }

  private final Desk desk = new Desk();
  private final Engine engine =
      Engine.builder()
          .budgets(Sample.PATIENT)
          .source("desks", () -> List.of(desk))
          .source("once", () -> desk.once)
          .build();

  @Test
  void theGuideAndTheSchemaReadNoComputedGetterAndNoIterable() {
    assertThat(engine.guide()).contains("desks");
    assertThat(engine.schema()).contains("nextJob");
    assertThat(engine.schema("Desk")).startsWith("Desk {");
    assertThat(engine.manifest().sources()).hasSize(2);
    assertThat(taken).hasValue(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "desks | where nextJob == 'x'",
        "desks | where nextJob == 'x' or nmae == 'y'",
        "once | where name == 'x'",
        "once | where nmae > 1",
        "desks | where once contains 'x'"
      })
  void theHintForAnEmptyAnswerTakesNothingMore(String query) {
    assertThat(AgentTools.of(engine).call(AgentTools.QUERY, Map.of("query", query), null).text())
        .endsWith("0 results");
    assertThat(taken).hasValue(1);
  }

  @Test
  void norDoesItAskTheSourceAgain() {
    Engine polling =
        Engine.builder().source("next", () -> Map.of("job" + taken.incrementAndGet(), 1)).build();
    assertThat(
            AgentTools.of(polling)
                .call(AgentTools.QUERY, Map.of("query", "next | where key == 'JOB1'"), null)
                .text())
        .contains("did you mean job1?");
    assertThat(taken).hasValue(1);
  }

  public record Customer(int id, Object extra) {}

  @Test
  void aSlowSourceStillGivesItsTypeOrIsNamed() {
    Engine slow =
        Engine.builder()
            .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 20))
            .source(
                "customers",
                () -> {
                  long end = System.nanoTime() + 40_000_000;
                  while (System.nanoTime() < end) {
                    java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
                  }
                  return List.of(new Customer(1, null));
                })
            .build();
    assertThat(slow.schema("Customer")).startsWith("Customer {id int");
    assertThat(slow.schema("Other")).startsWith("error timeout: source 'customers'");
  }
}
