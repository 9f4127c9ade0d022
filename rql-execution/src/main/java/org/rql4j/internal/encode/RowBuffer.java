package org.rql4j.internal.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;

/** Collects encoded rows or items for as long as they fit the output budget. */
public final class RowBuffer {
  private static final int ENVELOPE_BYTES = 64;
  private static final int WARNING_BYTES = 250;

  /** Below this budget, room for the envelope and the warning would leave none for data. */
  private static final int ROOMY_BUDGET = 1000;

  private final Run run;
  private final Encoder encoder;
  private final long budget;
  private final List<List<@Nullable Object>> rows = new ArrayList<>();
  private final List<@Nullable Object> items = new ArrayList<>();
  private int leavingRoom;
  private boolean overflowed;

  /** Takes the column names, which are none for items. */
  public RowBuffer(Run run, List<String> columns) {
    this.run = run;
    this.encoder = new Encoder(run);
    this.budget = run.limit(Budget.MAX_OUTPUT_BYTES);
    if (budget >= ROOMY_BUDGET) {
      long heading = ENVELOPE_BYTES;
      for (String column : columns) {
        heading += column.length() + 3;
      }
      encoder.charge(Math.min(heading, budget));
    }
  }

  /** Encodes one row, unless the budget has run out. */
  public void addRow(List<@Nullable Object> values) {
    if (overflowed) {
      return;
    }
    long before = encoder.bytes();
    try {
      encoder.charge(2);
      @Nullable Object[] cells = new Object[values.size()];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = encoder.encode(values.get(i));
      }
      rows.add(Collections.unmodifiableList(Arrays.asList(cells)));
      added(before);
    } catch (Encoder.Overflow e) {
      overflowed = true;
    }
  }

  /** Encodes one item, unless the budget has run out. */
  public void addItem(@Nullable Object value) {
    if (overflowed) {
      return;
    }
    long before = encoder.bytes();
    try {
      items.add(encoder.encode(value));
      added(before);
    } catch (Encoder.Overflow e) {
      overflowed = true;
    }
  }

  private void added(long before) {
    run.meter().keep(64 + 4 * (encoder.bytes() - before));
    if (budget < ROOMY_BUDGET || encoder.bytes() <= budget - WARNING_BYTES) {
      leavingRoom = size();
    }
  }

  public int size() {
    return rows.size() + items.size();
  }

  /** Whether something did not fit. */
  public boolean overflowed() {
    return overflowed;
  }

  public List<List<@Nullable Object>> rows() {
    return fitting(rows);
  }

  public List<@Nullable Object> items() {
    return fitting(items);
  }

  private <T extends @Nullable Object> List<T> fitting(List<T> all) {
    return Collections.unmodifiableList(overflowed ? all.subList(0, leavingRoom) : all);
  }

  /** Adds the warning, with this hint, if something did not fit. */
  public void warnIfCut(String hint) {
    if (overflowed) {
      run.warnings()
          .add(
              Code.OUTPUT_TRUNCATED,
              "the result was cut to " + budget + " bytes (maxOutputBytes)",
              hint,
              null);
    }
  }
}
