package org.rql4j.benchmarks;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Scores by two of their parameters, and their table in Markdown. */
final class Grid {
  private final Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
  private final Set<String> columns = new LinkedHashSet<>();

  Grid(List<Jmh.Score> scores, String rowBy, String columnBy, ToDoubleFunction<Jmh.Score> value) {
    for (Jmh.Score score : scores) {
      put(score.get(rowBy), score.get(columnBy), value.applyAsDouble(score));
    }
  }

  private void put(String row, String column, double value) {
    columns.add(column);
    rows.computeIfAbsent(row, name -> new HashMap<>()).put(column, value);
  }

  /** Adds the column of the least of some columns, divided by the least of others. */
  Grid ratio(String title, List<String> dividends, List<String> divisors) {
    double logs = 0;
    var measured = new ArrayList<>(rows.keySet());
    measured.remove("geometric mean");
    for (String row : measured) {
      double ratio = least(row, dividends) / least(row, divisors);
      put(row, title, ratio);
      logs += Math.log(ratio);
    }
    put("geometric mean", title, Math.exp(logs / measured.size()));
    return this;
  }

  private double least(String row, List<String> among) {
    Map<String, Double> cells = requireNonNull(rows.get(row));
    return among.stream()
        .filter(cells::containsKey)
        .mapToDouble(cells::get)
        .min()
        .orElse(Double.NaN);
  }

  void print(String title) {
    System.out.println("\n" + title + "\n");
    System.out.println("| | " + String.join(" | ", columns) + " |");
    System.out.println("|---" + "|--:".repeat(columns.size()) + "|");
    rows.forEach(
        (name, cells) -> {
          var line = new StringJoiner(" | ", "| ", " |").add(name);
          columns.forEach(column -> line.add(text(cells.get(column))));
          System.out.println(line);
        });
  }

  private static String text(@Nullable Double value) {
    return value == null || !Double.isFinite(value)
        ? ""
        : BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }
}
