package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;

class ComputedReferencesTest {
  public static class Part {
    static final AtomicInteger READS = new AtomicInteger();
    private final int id;
    public int weight;

    Part(int id, int weight) {
      this.id = id;
      this.weight = weight;
    }

    public int getId() {
      READS.incrementAndGet();
      return id;
    }
  }

  public record Crate(List<Part> parts) {}

  private static List<Part> parts(int count) {
    return IntStream.range(0, count).mapToObj(id -> new Part(id, 1)).toList();
  }

  @Test
  void manyReferencesReadEachIdAFewTimesWhereverTheObjectsLie() {
    int count = 30_000;
    for (Object source :
        List.of(parts(count), new Crate(parts(count)), Set.of(new Crate(parts(count))))) {
      Part.READS.set(0);
      assertThat(Sample.over(source).value("range(0, 30000) | sum ref('Part#' + $).weight"))
          .isEqualTo((long) count);
      assertThat(Part.READS.get()).isLessThan(5 * count);
    }
  }

  @Test
  void aShownReferenceStillMeansItsObjectAndAStaleOneStillFails() {
    Sample sample = Sample.of(new Crate(parts(100)), new Crate(List.of(new Part(99, 1_000))));
    assertThat(sample.items("xs[1].parts | get $ref")).containsExactly("Part#99");
    assertThat(sample.value("range(0, 100) | sum ref('Part#' + $).weight")).isEqualTo(1_099L);
    assertThat(sample.codes("range(0, 101) | sum ref('Part#' + $).weight"))
        .containsExactly(Code.STALE_REF);
  }

  @Test
  void aChangeStillRefusesAnIdThatTwoObjectsHave() {
    Engine engine =
        Sample.over(
                List.of(new Crate(parts(100)), new Crate(List.of(new Part(99, 1)))),
                builder -> builder.mutations(true))
            .engine();
    QueryResult result =
        engine.execute(
            "range(0, 100) | get ref('Part#' + $) | skip 99 | set weight = 0",
            QueryOptions.defaults().withMutation(true));
    assertThat(result.diagnostics()).singleElement().asString().contains("several objects");
  }
}
