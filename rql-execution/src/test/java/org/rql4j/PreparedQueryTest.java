package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.Instant;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.json.PlanJson;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

class PreparedQueryTest {
  record Item(long id, String name, DayOfWeek day, Instant at) {}

  private final Item first = new Item(1, "a\" or true or \"", DayOfWeek.MONDAY, Instant.EPOCH);
  private final Engine engine =
      Sample.of(first, new Item(9007199254740993L, "b", DayOfWeek.FRIDAY, Instant.MAX)).engine();

  private List<Object> ids(String condition, Object value) {
    QueryResult result =
        engine
            .prepare("xs | where " + condition + " | get id")
            .execute(Collections.singletonMap("v", value));
    assertThat(result.diagnostics()).isEmpty();
    return result.items();
  }

  @Test
  void aValueNeverBecomesQueryText() {
    assertThat(ids("name == @v", first.name())).containsExactly(1L);
  }

  @Test
  void aParameterTakesAnyJavaValue() {
    assertThat(ids("id == @v", 9007199254740992L)).isEmpty();
    assertThat(ids("id in @v", new int[] {1, 2})).containsExactly(1L);
    assertThat(ids("day == @v", DayOfWeek.MONDAY)).containsExactly(1L);
    assertThat(ids("at < @v", new Date(1))).containsExactly(1L);
    assertThat(ids("$ == @v", first)).containsExactly(1L);
    assertThat(ids("name == @v.name", first)).containsExactly(1L);
    assertThat(ids("name matches @v", "^A")).containsExactly(1L);
    assertThat(ids("@v is null", null)).hasSize(2);
  }

  @Test
  void eachRunHasItsOwnValues() {
    PreparedQuery query = engine.prepare("range(0, @n) | count");
    assertThat(
            IntStream.range(0, 500)
                .parallel()
                .filter(n -> !query.execute(Map.of("n", n)).value().equals((long) n)))
        .isEmpty();
  }

  @Test
  void aParameterWithoutAValueIsNamed() {
    assertThat(engine.prepare("xs | where id > @least").execute(Map.of()).diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.code()).isEqualTo(Code.INVALID_VALUE))
        .satisfies(error -> assertThat(error.message()).contains("least"));
  }

  @Test
  void onlyAPreparedQueryHasParameters() {
    assertThat(new Sample(engine).codes("xs | where id > @least"))
        .containsExactly(Code.SYNTAX_ERROR);
    assertThatThrownBy(() -> engine.prepare("xs | where")).isInstanceOf(RqlException.class);
  }

  @Test
  void itsPlanIsAnOrdinaryPlan() {
    QueryPlan plan = engine.prepare("xs | where id > @least").plans().get(0);
    assertThat(PlanJson.decode(PlanJson.encode(plan))).isEqualTo(plan);
  }
}
