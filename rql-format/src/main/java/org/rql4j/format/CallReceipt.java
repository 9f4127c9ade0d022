package org.rql4j.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Payload;
import org.rql4j.result.Summary;

/**
 * The receipt of a {@code call} without what it repeats.
 *
 * @param commonMethod the signature that every row had, if its column was left out
 */
record CallReceipt(Payload.Rows table, @Nullable String commonMethod) {
  private static final List<String> COLUMNS = List.of("$ref", "method", "result");
  private static final int REF = 0;
  private static final int METHOD = 1;
  private static final int RESULT = 2;

  /** Null if the table is not the receipt of two or more calls. */
  static @Nullable CallReceipt compact(Payload.Rows table) {
    List<List<@Nullable Object>> rows = table.rows();
    if (rows.size() < 2 || !table.columns().equals(COLUMNS)) {
      return null;
    }
    String method = commonMethod(rows);
    var kept = new ArrayList<Integer>();
    if (!rows.stream().allMatch(CallReceipt::resultRepeatsRef)) {
      kept.add(REF);
    }
    if (method == null) {
      kept.add(METHOD);
    }
    kept.add(RESULT);
    var narrowed = new ArrayList<List<@Nullable Object>>(rows.size());
    for (List<@Nullable Object> row : rows) {
      var cells = new ArrayList<@Nullable Object>(kept.size());
      kept.forEach(column -> cells.add(row.get(column)));
      narrowed.add(cells);
    }
    List<String> columns = kept.stream().map(COLUMNS::get).toList();
    return new CallReceipt(new Payload.Rows(columns, narrowed, table.total()), method);
  }

  private static @Nullable String commonMethod(List<List<@Nullable Object>> rows) {
    return rows.get(0).get(METHOD) instanceof String first
            && rows.stream().allMatch(row -> first.equals(row.get(METHOD)))
        ? first
        : null;
  }

  private static boolean resultRepeatsRef(List<@Nullable Object> row) {
    return row.get(RESULT) instanceof Summary result && result.ref().equals(row.get(REF));
  }
}
