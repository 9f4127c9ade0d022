package org.rql4j.format;

import org.jspecify.annotations.Nullable;

/**
 * How a table shows the receipt of a {@code set} or {@code call}. Start from {@link #defaults()}.
 *
 * @param receiptRows the most rows to print; 0 prints all
 * @param moreRowsNote the remark in brackets after the count of rows not shown. Empty drops it;
 *     null points to the JSON format when that has every row.
 * @param compactCalls for two or more calls, prints a method common to all only once, and leaves
 *     out {@code $ref} if each result repeats it
 */
public record TableOptions(int receiptRows, @Nullable String moreRowsNote, boolean compactCalls) {
  private static final TableOptions DEFAULTS = new TableOptions(50, null, false);

  public TableOptions {
    if (receiptRows < 0) {
      throw new IllegalArgumentException("receiptRows must be 0 or more, but is " + receiptRows);
    }
  }

  /** Up to 50 receipt rows, with all their columns. */
  public static TableOptions defaults() {
    return DEFAULTS;
  }

  /** A copy that prints up to this many receipt rows, or all for 0. */
  public TableOptions withReceiptRows(int receiptRows) {
    return new TableOptions(receiptRows, moreRowsNote, compactCalls);
  }

  /** A copy with this remark on rows not shown. */
  public TableOptions withMoreRowsNote(@Nullable String moreRowsNote) {
    return new TableOptions(receiptRows, moreRowsNote, compactCalls);
  }

  /** A copy that does, or does not, compact the receipts of {@code call}. */
  public TableOptions withCompactCalls(boolean compactCalls) {
    return new TableOptions(receiptRows, moreRowsNote, compactCalls);
  }
}
