package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;

/** The end of a pipeline whose rows come from {@code select *}, and may differ in their columns. */
final class OpenOutput extends Terminal {
  private final Run run;
  private final List<String> lastColumns;
  private final long maxRows;
  private final List<Shown> shown = new ArrayList<>();
  private long total;

  private record Shown(@Nullable Object item, int position) {}

  /** Takes the columns that the query wrote, which come after the others. */
  OpenOutput(Run run, List<String> lastColumns) {
    this.run = run;
    this.lastColumns = lastColumns;
    // A row takes several bytes, so no more than this can fit.
    this.maxRows = Math.min(run.limit(Budget.MAX_ROWS), run.limit(Budget.MAX_OUTPUT_BYTES) / 2);
  }

  boolean isFull() {
    return total >= maxRows;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (!isFull()) {
      run.meter().keep(32);
      shown.add(new Shown(Row.withoutJoins(item), run.cursor().position));
    }
    total++;
    return true;
  }

  @Override
  public Payload payload() {
    List<String> columns = columns();
    var output = new Output(run, columns);
    for (Shown each : shown) {
      run.cursor().position = each.position;
      output.accept(
          each.item instanceof Row row && !output.isFull() ? widened(row, columns) : each.item);
    }
    output.count(total - shown.size());
    return output.payload();
  }

  /** The columns of all rows that are shown, as far as their names leave room for any cells. */
  private List<String> columns() {
    var names = new LinkedHashSet<String>();
    long room = run.limit(Budget.MAX_OUTPUT_BYTES) / 2;
    for (Shown each : shown) {
      for (String name : each.item instanceof Row row ? row.columns() : List.<String>of()) {
        run.meter().tick();
        if (!names.contains(name) && !lastColumns.contains(name)) {
          room -= name.length() + 3;
          if (room >= 0) {
            names.add(name);
          }
        }
      }
    }
    if (room < 0) {
      run.warnings()
          .add(
              Code.OUTPUT_TRUNCATED,
              "only the first " + names.size() + " columns fit (maxOutputBytes)",
              "select columns by name, or list a map's entries with `get $`",
              null);
    }
    names.addAll(lastColumns);
    return List.copyOf(names);
  }

  private static Row widened(Row row, List<String> columns) {
    var byName = new HashMap<String, @Nullable Object>();
    for (int i = 0; i < row.columns().size(); i++) {
      byName.put(row.columns().get(i), row.cell(i));
    }
    return new Row(columns, columns.stream().map(byName::get).toArray());
  }
}
