package org.rql4j.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlInclude;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/** There are enough items for a loop to be compiled, which must then answer alike. */
class GuardedMembersTest {
  private static final int COUNT = 100_000;

  private final List<Row> rows = IntStream.range(0, COUNT).mapToObj(Row::new).toList();
  private final Engine engine =
      Engine.builder()
          .source("rows", () -> rows)
          .adapter(new RowAdapter())
          .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 60_000))
          .build();

  public static final class Row {
    private final int size;
    private int fetches;

    Row(int size) {
      this.size = size;
    }

    boolean loaded() {
      return size % 2 == 0;
    }

    public int getSize() {
      fetches += loaded() ? 0 : 1;
      return size;
    }

    public int getCostly() {
      return ++fetches;
    }

    @RqlInclude
    public int getTwice() {
      return 2 * size;
    }
  }

  private static final class RowAdapter extends TypeAdapter<Row> {
    RowAdapter() {
      super(Row.class);
    }

    @Override
    public void members(MemberTable<Row> members) {
      members.hideExplicitOnly().edit("size", int.class).loadedIf(Row::loaded);
      members
          .addMap(
              "extra",
              Integer.class,
              row -> row.loaded() ? List.of("Half", "twice") : List.of(),
              (row, key) -> row.size / 2)
          .asMembers();
    }
  }

  @Test
  void aGetterDoesNotRunWhileItsMemberIsNotLoaded() {
    assertThat(engine.execute("rows | where size >= 0 | count").value()).isEqualTo(COUNT / 2L);
    assertThat(rows).allMatch(row -> row.fetches == 0);
  }

  @Test
  void onlyAVouchedForComputedGetterIsLeft() {
    assertThat(engine.schema("Row")).contains("twice").doesNotContain("costly");
  }

  @Test
  void entriesAnswerForTheNamesThatNoMemberHas() {
    assertThat(engine.execute("rows | where half >= 0 | count").value()).isEqualTo(COUNT / 2L);
    assertThat(engine.execute("rows | where Half == 2 and twice == 8 | count").value())
        .isEqualTo(1L);
  }
}
