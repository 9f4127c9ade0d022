package org.rql4j.internal.format;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.TypeDescriptor;

/** Lays out one result as lines: diagnostics, a header, then the data. */
public final class TableWriter {
  private static final int MAX_RECEIPT_ROWS = 50;
  private static final int LONGEST_STATEMENT = 120;

  private final StringBuilder out = new StringBuilder(256);
  private final CellWriter cells = new CellWriter(out);
  private final boolean jsonAvailable;

  private TableWriter(boolean jsonAvailable) {
    this.jsonAvailable = jsonAvailable;
  }

  /**
   * The result as a table.
   *
   * @param jsonAvailable whether the reader can ask for JSON instead, to see all rows of a receipt
   */
  public static String text(QueryResult result, boolean jsonAvailable) {
    var writer = new TableWriter(jsonAvailable);
    writer.result(result);
    return writer.out.substring(0, Math.max(0, writer.out.length() - 1));
  }

  private void result(QueryResult result) {
    result.diagnostics().forEach(this::diagnostic);
    Payload payload = result.payload();
    if (payload instanceof Payload.Statements all) {
      statements(all.statements());
    } else if (!result.ok()) {
      return;
    } else if (payload instanceof Payload.Scalar scalar) {
      cells.cell(scalar.value());
      endLine();
    } else if (payload instanceof Payload.Items items) {
      items(items);
    } else if (payload instanceof Payload.Rows rows) {
      count(rows.rows().size(), rows.total());
      endLine();
      grid(rows.columns(), rows.rows());
      errorNotes();
    } else if (payload instanceof Payload.Receipt receipt) {
      receipt(receipt);
    } else if (payload instanceof Payload.Schema schema) {
      for (TypeDescriptor type : schema.types()) {
        out.append(TypeText.line(type));
        endLine();
      }
    }
    cells.forgetErrors();
  }

  private void diagnostic(Diagnostic diagnostic) {
    out.append(diagnostic.severity().text()).append(' ').append(diagnostic.code().text());
    Quoting.label(out.append(": "), diagnostic.message());
    String hint = diagnostic.hint();
    if (hint != null && !hint.isEmpty()) {
      Quoting.prose(out.append(" — hint: "), hint);
    }
    endLine();
  }

  private void statements(List<Payload.Statement> statements) {
    for (int i = 0; i < statements.size(); i++) {
      Payload.Statement statement = statements.get(i);
      out.append(i == 0 ? "[" : "\n[").append(i + 1).append('/').append(statements.size());
      Quoting.prose(out.append("] "), title(statement.text()));
      endLine();
      if (statement.result() != null) {
        result(statement.result());
      } else {
        Quoting.prose(out.append("not run: "), Objects.toString(statement.skipped(), ""));
        endLine();
      }
    }
  }

  private static String title(String statement) {
    String line = statement.strip().replaceAll("\\s+", " ");
    if (line.length() <= LONGEST_STATEMENT) {
      return line;
    }
    boolean splitsPair = Character.isHighSurrogate(line.charAt(LONGEST_STATEMENT - 1));
    return line.substring(0, splitsPair ? LONGEST_STATEMENT - 1 : LONGEST_STATEMENT) + "…";
  }

  private void items(Payload.Items items) {
    count(items.items().size(), items.total());
    endLine();
    for (Object item : items.items()) {
      cells.cell(item);
      endLine();
    }
    errorNotes();
  }

  private void receipt(Payload.Receipt receipt) {
    Payload.Rows table = receipt.table();
    int returned = table.rows().size();
    boolean complete = returned >= table.total();
    out.append(receipt.dryRun() ? "DRY RUN — nothing changed; " : "");
    if (complete) {
      count(returned, table.total());
    } else {
      out.append(returned).append(" of ").append(table.total()).append(" receipt rows");
    }
    if (receipt.unchanged() > 0) {
      out.append(" (").append(receipt.unchanged()).append(" unchanged assignment(s) not listed)");
    }
    endLine();
    int shown = Math.min(returned, MAX_RECEIPT_ROWS);
    grid(table.columns(), table.rows().subList(0, shown));
    if (shown < table.total()) {
      out.append("… ").append(table.total() - shown).append(" more row(s) not shown");
      out.append(complete && jsonAvailable ? " (the json format lists every row)" : "");
      endLine();
    }
    errorNotes();
  }

  private void count(int returned, long total) {
    out.append(returned);
    if (returned < total) {
      out.append(" of ").append(total).append(" (truncated; page with skip N | first M, or count)");
    } else {
      out.append(returned == 1 ? " result" : " results");
    }
  }

  private void grid(List<String> columns, List<List<@Nullable Object>> rows) {
    for (int i = 0; i < columns.size(); i++) {
      Quoting.label(i == 0 ? out : out.append('|'), columns.get(i));
    }
    endLine();
    for (List<@Nullable Object> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        if (i > 0) {
          out.append('|');
        }
        cells.cell(row.get(i));
      }
      endLine();
    }
  }

  private void errorNotes() {
    for (ErrorValue error : cells.explainedErrors()) {
      Quoting.label(out.append("note: error cell "), error.code().text() + ": " + error.note());
      endLine();
    }
  }

  private void endLine() {
    int end = out.length();
    while (end > 0 && out.charAt(end - 1) == ' ') {
      end--;
    }
    out.setLength(end);
    out.append('\n');
  }
}
