package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.rql4j.module.Source;

class GuideTest {
  public static class Desk {
    static final AtomicInteger COMPUTED = new AtomicInteger();
    public int floor = 2;
    public DayOfWeek cleaned = DayOfWeek.MONDAY;
    public final Iterable<String> jobs =
        () -> List.of("job " + COMPUTED.incrementAndGet()).iterator();

    public Desk getNext() {
      COMPUTED.incrementAndGet();
      return this;
    }
  }

  @Test
  void itBeginsWithTheSourcesAndTheirTypesAndRunsNoComputedGetter() {
    var desk = new Desk();
    String guide =
        Sample.over(
                List.of(desk),
                builder ->
                    builder
                        .source("jobs", () -> desk.jobs)
                        .source("rows", () -> List.of(Map.of("sku", "tea"))))
            .engine()
            .guide();
    assertThat(guide.substring(0, guide.indexOf("## Stages")))
        .contains(
            "`xs`",
            "`jobs`",
            "Desk {floor int, cleaned DayOfWeek",
            "enum DayOfWeek: MONDAY",
            "{sku string}");
    assertThat(Desk.COMPUTED).hasValue(0);
  }

  @Test
  void manySourcesWithLongDescriptionsAllLieInTheFirstTwoKilobytes() {
    Engine.Builder builder =
        Engine.builder()
            .module(
                context -> {
                  for (int i = 0; i < 40; i++) {
                    context.addSource(
                        Source.of("desks" + i, () -> List.of(new Desk()))
                            .describe("word ".repeat(30)));
                  }
                });
    String guide = builder.build().guide();
    assertThat(new String(guide.getBytes(StandardCharsets.UTF_8), 0, 2_000, StandardCharsets.UTF_8))
        .contains("`desks0`", "`desks39`", "Desk {floor int");
  }
}
