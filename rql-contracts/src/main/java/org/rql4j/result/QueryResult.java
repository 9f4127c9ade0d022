package org.rql4j.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a request. The accessors for data give null or an empty list when the result is of
 * another kind.
 *
 * @param payload the data; null when a statement failed
 * @param diagnostics errors and warnings, in the order in which they arose
 */
public record QueryResult(
    @Nullable Payload payload, List<Diagnostic> diagnostics, @Nullable Stats stats) {

  public QueryResult {
    diagnostics = List.copyOf(diagnostics);
  }

  /** A failed result. */
  public static QueryResult failure(Diagnostic error) {
    return new QueryResult(null, List.of(error), null);
  }

  /** Whether there is no error and every statement ran and succeeded. */
  public boolean ok() {
    for (Diagnostic diagnostic : diagnostics) {
      if (diagnostic.isError()) {
        return false;
      }
    }
    for (Payload.Statement statement : statements()) {
      QueryResult result = statement.result();
      if (result == null || !result.ok()) {
        return false;
      }
    }
    return true;
  }

  /** The column names of rows or of a receipt. */
  public List<String> columns() {
    Payload.Rows table = table();
    return table == null ? List.of() : table.columns();
  }

  /** The rows returned, or those of a receipt. */
  public List<List<@Nullable Object>> rows() {
    Payload.Rows table = table();
    return table == null ? List.of() : table.rows();
  }

  /** The items returned. */
  public List<@Nullable Object> items() {
    return payload instanceof Payload.Items items ? items.items() : List.of();
  }

  /** The value of {@code count} or of an aggregate. */
  public @Nullable Object value() {
    return payload instanceof Payload.Scalar scalar ? scalar.value() : null;
  }

  /** The types that {@code describe} found. */
  public List<TypeDescriptor> types() {
    return payload instanceof Payload.Schema schema ? schema.types() : List.of();
  }

  /** The outcome of each statement, when there were several. */
  public List<Payload.Statement> statements() {
    return payload instanceof Payload.Statements all ? all.statements() : List.of();
  }

  /** How many rows or items the pipeline produced, returned or not. */
  public long total() {
    Payload.Rows table = table();
    if (table != null) {
      return table.total();
    }
    return payload instanceof Payload.Items items ? items.total() : 0;
  }

  /** Whether a budget kept some rows or items from being returned. */
  public boolean truncated() {
    return total() > rows().size() + items().size();
  }

  /** Whether this, or at least one of several statements, is the receipt of a dry run. */
  public boolean dryRun() {
    for (Payload.Statement statement : statements()) {
      QueryResult result = statement.result();
      if (result != null && result.dryRun()) {
        return true;
      }
    }
    return payload instanceof Payload.Receipt receipt && receipt.dryRun();
  }

  private Payload.@Nullable Rows table() {
    if (payload instanceof Payload.Receipt receipt) {
      return receipt.table();
    }
    return payload instanceof Payload.Rows rows ? rows : null;
  }
}
