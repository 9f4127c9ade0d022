package org.rql4j.internal.data;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of {@code select} or {@code group-by}. */
public final class Row {
  private final List<String> columns;
  private final @Nullable Object[] cells;
  private final @Nullable ValueList items;
  private final boolean group;

  public Row(List<String> columns, @Nullable Object[] cells) {
    this(columns, cells, null, false);
  }

  private Row(
      List<String> columns, @Nullable Object[] cells, @Nullable ValueList items, boolean group) {
    this.columns = columns;
    this.cells = cells;
    this.items = items;
    this.group = group;
  }

  public static Row ofGroup(
      List<String> columns, @Nullable Object[] cells, @Nullable ValueList items) {
    return new Row(columns, cells, items, true);
  }

  public boolean isGroup() {
    return group;
  }

  /** The value of a one-column row; any other value as it is. */
  public static @Nullable Object unwrap(@Nullable Object value) {
    Object inner = value;
    while (inner instanceof Row row && row.cells.length == 1) {
      inner = row.cells[0];
    }
    return inner;
  }

  public List<String> columns() {
    return columns;
  }

  public @Nullable Object cell(int column) {
    return cells[column];
  }

  public List<@Nullable Object> cells() {
    return Arrays.asList(cells);
  }

  /** A group's items, if the query mentions them. */
  public @Nullable ValueList items() {
    return items;
  }

  /** The column of that exact name, else the only one that matches ignoring case, else -1. */
  public int indexOf(String name) {
    int exact = columns.indexOf(name);
    if (exact >= 0) {
      return exact;
    }
    int found = -1;
    for (int i = 0; i < cells.length; i++) {
      if (columns.get(i).equalsIgnoreCase(name)) {
        if (found >= 0) {
          return -1;
        }
        found = i;
      }
    }
    return found;
  }
}
