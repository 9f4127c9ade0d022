package org.rql4j.internal.mutate;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.encode.RowBuffer;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/** Collects the rows of a receipt. Whatever goes wrong only shortens it: the changes are made. */
final class Receipt {
  private final Run run;
  private final List<String> columns;
  private final boolean dryRun;
  private final RowBuffer buffer;
  private long total;

  private @Nullable String cut;

  Receipt(Run run, List<String> columns, boolean dryRun) {
    this.run = run;
    this.columns = columns;
    this.dryRun = dryRun;
    this.buffer = new RowBuffer(run, columns);
  }

  void add(@Nullable Object... cells) {
    total++;
    try {
      if (cut == null) {
        buffer.addRow(Arrays.asList(cells));
      }
    } catch (RuntimeException | Error e) {
      cut = e instanceof RqlException own ? own.diagnostic().message() : Thrown.text(run, e);
    }
  }

  Payload.Receipt finish(long unchanged) {
    String hint =
        "every change was " + (dryRun ? "checked" : "made") + "; only the receipt is shortened";
    if (cut != null) {
      run.warnings().add(Code.OUTPUT_TRUNCATED, "the receipt ends early: " + cut, hint, null);
    }
    buffer.warnIfCut(hint);
    return new Payload.Receipt(new Payload.Rows(columns, buffer.rows(), total), unchanged, dryRun);
  }
}
