package org.rql4j.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;

/** Pads the tables in a tool's answer into columns, for a person to read. */
final class AlignedTables {
  private static final int WIDEST_PADDING = 60;
  private static final Pattern COUNT =
      Pattern.compile("(DRY RUN — nothing changed; )?\\d+ (results?|of \\d+)( .*)?");
  private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.E+-]*|null");

  /** A quote opens a string only where a value can start; inside one, a bar is no separator. */
  private static final Pattern STRING_OR_BAR =
      Pattern.compile("(?<![^|\\[{(,:])\"(?:[^\"\\\\]++|\\\\.)*+\"|\\|");

  private AlignedTables() {}

  static String of(String text) {
    List<String> lines = text.lines().toList();
    var out = new ArrayList<String>();
    int next = 0;
    while (next < lines.size()) {
      String line = lines.get(next++);
      out.add(line);
      if (COUNT.matcher(line).matches()) {
        List<List<String>> table = tableAt(lines.subList(next, lines.size()));
        out.addAll(aligned(table));
        next += table.size();
      }
    }
    return String.join("\n", out);
  }

  /** The leading lines that have as many cells as the first, if that has several. */
  private static List<List<String>> tableAt(List<String> lines) {
    var rows = new ArrayList<List<String>>();
    for (String line : lines) {
      List<String> cells = cellsOf(line);
      if (cells.size() < 2 || (!rows.isEmpty() && cells.size() != rows.get(0).size())) {
        break;
      }
      rows.add(cells);
    }
    return rows;
  }

  private static List<String> cellsOf(String line) {
    var cells = new ArrayList<String>();
    int start = 0;
    for (Matcher found = STRING_OR_BAR.matcher(line); found.find(); ) {
      if (found.group().equals("|")) {
        cells.add(line.substring(start, found.start()));
        start = found.end();
      }
    }
    cells.add(line.substring(start));
    return cells;
  }

  private static List<String> aligned(List<List<String>> rows) {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int c = 0; !rows.isEmpty() && c < rows.get(0).size(); c++) {
      int index = c;
      List<String> column = rows.stream().map(row -> row.get(index)).toList();
      int width =
          Math.min(WIDEST_PADDING, column.stream().mapToInt(AlignedTables::width).max().orElse(0));
      boolean numbers = column.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
      for (int r = 0; r < rows.size(); r++) {
        String cell = column.get(r);
        String padding = " ".repeat(Math.max(0, width - width(cell)));
        lines.get(r).append(c == 0 ? "" : " | ").append(numbers ? padding + cell : cell + padding);
      }
    }
    return lines.stream().map(line -> line.toString().stripTrailing()).toList();
  }

  private static int width(String cell) {
    return new AttributedString(cell).columnLength();
  }
}
