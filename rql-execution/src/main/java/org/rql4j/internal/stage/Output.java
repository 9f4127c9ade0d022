package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.encode.RowBuffer;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/** The end of a pipeline without a terminal stage: it encodes the first items and counts all. */
final class Output extends Terminal {
  private final RowBuffer buffer;
  private final long maxRows;
  private @Nullable List<String> columns;
  private long total;

  /** Takes the columns if the items are rows. */
  Output(Run run, @Nullable List<String> columns) {
    this.columns = columns;
    this.buffer = new RowBuffer(run, columns == null ? List.of() : columns);
    this.maxRows = run.limit(Budget.MAX_ROWS);
  }

  boolean isFull() {
    return total >= maxRows || buffer.overflowed();
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (!isFull()) {
      show(Row.withoutJoins(item));
    }
    total++;
    return true;
  }

  /** Counts items that are not to be shown. */
  void count(long more) {
    total += more;
  }

  private void show(@Nullable Object item) {
    if (item instanceof Row row && row.columns() == columns) {
      buffer.addRow(row.cells());
    } else if (columns == null || total == 0) {
      // A host's stage may have replaced the rows by something else.
      columns = null;
      buffer.addItem(item);
    } else {
      throw new RqlException(Code.UNSUPPORTED, "a stage of the host mixed rows with other items");
    }
  }

  @Override
  public Payload payload() {
    buffer.warnIfCut("select fewer or shorter values, or page with skip and first");
    return columns == null
        ? new Payload.Items(buffer.items(), total)
        : new Payload.Rows(columns, buffer.rows(), total);
  }
}
