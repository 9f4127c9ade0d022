package org.rql4j.internal.data;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code select} or {@code group-by}, or an item after {@code join}. That is a row whose
 * one column is the match, and which stands for the item in every other way.
 */
public final class Row {
  private final List<String> columns;
  private final @Nullable Object[] cells;
  private final @Nullable ValueList items;
  private final boolean group;
  private final @Nullable Object joinedItem;

  public Row(List<String> columns, @Nullable Object[] cells) {
    this(columns, cells, null, false, null);
  }

  private Row(
      List<String> columns,
      @Nullable Object[] cells,
      @Nullable ValueList items,
      boolean group,
      @Nullable Object joinedItem) {
    this.joinedItem = joinedItem;
    this.columns = columns;
    this.cells = cells;
    this.items = items;
    this.group = group;
  }

  public static Row ofGroup(
      List<String> columns, @Nullable Object[] cells, @Nullable ValueList items) {
    return new Row(columns, cells, items, true, null);
  }

  /** The item with one more name, which is all that {@code name} holds. */
  public static Row ofJoin(Object item, List<String> name, @Nullable Object match) {
    return new Row(name, new @Nullable Object[] {match}, null, false, item);
  }

  /** The item that a join gave this name; null for any other row. */
  public @Nullable Object joinedItem() {
    return joinedItem;
  }

  /** The value without the names that joins gave it. */
  public static @Nullable Object withoutJoins(@Nullable Object value) {
    Object inner = value;
    while (inner instanceof Row row && row.joinedItem != null) {
      inner = row.joinedItem;
    }
    return inner;
  }

  public boolean isGroup() {
    return group;
  }

  /** The value of a one-column row, or the item of a join; any other value as it is. */
  public static @Nullable Object unwrap(@Nullable Object value) {
    Object inner = value;
    while (inner instanceof Row row && row.cells.length == 1) {
      inner = row.joinedItem != null ? row.joinedItem : row.cells[0];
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
