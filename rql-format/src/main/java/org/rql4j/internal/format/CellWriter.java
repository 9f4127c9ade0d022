package org.rql4j.internal.format;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Summary;

/** Writes cells, and keeps the first few error values that come with an explanation. */
final class CellWriter {
  private static final int MAX_NOTES = 5;

  private final StringBuilder out;
  private final Set<ErrorValue> explainedErrors = new LinkedHashSet<>();

  CellWriter(StringBuilder out) {
    this.out = out;
  }

  void cell(@Nullable Object cell) {
    if (cell instanceof String text) {
      Quoting.cell(out, text);
    } else {
      nested(cell);
    }
  }

  Set<ErrorValue> explainedErrors() {
    return explainedErrors;
  }

  void forgetErrors() {
    explainedErrors.clear();
  }

  private void nested(@Nullable Object cell) {
    if (cell == null || cell instanceof Boolean) {
      out.append(cell);
    } else if (cell instanceof String text) {
      Quoting.nested(out, text);
    } else if (cell instanceof Number number) {
      TableNumbers.append(out, number);
    } else if (cell instanceof Summary summary) {
      summary(summary.ref(), summary.name());
    } else if (cell instanceof ErrorValue error) {
      error(error);
    } else if (cell instanceof List<?> list) {
      list(list);
    } else if (cell instanceof Map<?, ?> map) {
      map(map);
    } else {
      throw new IllegalArgumentException("a result cannot hold a " + cell.getClass().getName());
    }
  }

  private void summary(String ref, @Nullable String name) {
    Quoting.label(out, ref);
    if (name != null) {
      Quoting.label(out.append('('), name);
      out.append(')');
    }
  }

  private void error(ErrorValue error) {
    out.append("error(").append(error.code().text()).append(')');
    if (error.note() != null && explainedErrors.size() < MAX_NOTES) {
      explainedErrors.add(error);
    }
  }

  private void list(List<?> list) {
    out.append('[');
    String separator = "";
    for (Object element : list) {
      out.append(separator);
      nested(element);
      separator = ",";
    }
    out.append(']');
  }

  private void map(Map<?, ?> map) {
    // The table follows the JSON, in which such a map is a summary.
    if (map.size() <= 2 && map.get("$ref") instanceof String ref && !ref.isEmpty()) {
      String name = map.get("name") instanceof String text ? text : null;
      if (map.size() == 1 || name != null) {
        summary(ref, name);
        return;
      }
    }
    out.append('{');
    String separator = "";
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Quoting.key(out.append(separator), (String) entry.getKey());
      out.append(':');
      nested(entry.getValue());
      separator = ",";
    }
    out.append('}');
  }
}
