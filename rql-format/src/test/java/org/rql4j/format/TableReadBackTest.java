package org.rql4j.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;

/** Whatever text the data holds, a reader who knows the columns' kinds gets the same data back. */
class TableReadBackTest {
  private static final List<String> PIECES =
      Stream.concat(
              Stream.of("a", "é", "😀", "1", ".", "e", "-", "null", "true", "u0041", "$"),
              "|\"\\,:[]{}() \n\r\t\b\f\0\177\205\240\u2028\u2029\u202e\u2066"
                  .chars()
                  .mapToObj(Character::toString))
          .toList();

  private final SplittableRandom random = new SplittableRandom(19);

  @Test
  void everyRowIsOneLineAndReadsBack() {
    for (int i = 0; i < 5_000; i++) {
      List<Object> row = Arrays.asList(text(), List.of(value(2), value(2)), null, text());
      var rows = new Payload.Rows(List.of(text(), "b", "c", "d"), List.of(row), 1);
      String table = AgentFormat.render(new QueryResult(rows, List.of(), null), OutputFormat.TABLE);

      String[] lines = table.split("\\R", -1);
      assertThat(lines).as(table).hasSize(3);
      assertThat(String.join("", lines)).doesNotContainPattern("[\\p{Cc}\\p{Cf}]");
      assertThat(new LineReader(lines[1]).text("|")).isEqualTo(rows.columns().get(0));
      assertThat(new LineReader(lines[2]).row()).as(table).isEqualTo(row);
    }
  }

  private String text() {
    return random
        .ints(random.nextInt(5), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }

  private Object value(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 6)) {
      case 0 -> random.nextBoolean();
      case 1 -> random.nextLong();
      case 2, 3 -> text();
      case 4 -> List.of(value(depth - 1), value(depth - 1));
      default -> Map.of(text(), value(depth - 1));
    };
  }

  private static final class LineReader {
    private final String line;
    private int at;

    LineReader(String line) {
      this.line = line + "|";
    }

    List<Object> row() {
      var row = new ArrayList<Object>();
      while (at < line.length()) {
        boolean quoted = line.charAt(at) == '"';
        Object cell = row.size() == 1 ? value() : text("|");
        row.add(!quoted && cell.equals("null") ? null : cell);
        assertThat(take('|')).isTrue();
      }
      return row;
    }

    private Object value() {
      if (take('[')) {
        var list = new ArrayList<Object>();
        do {
          list.add(value());
        } while (take(','));
        assertThat(take(']')).isTrue();
        return list;
      }
      if (take('{')) {
        String key = text(":");
        assertThat(take(':')).isTrue();
        Map<String, Object> map = Map.of(key, value());
        assertThat(take('}')).isTrue();
        return map;
      }
      boolean quoted = line.charAt(at) == '"';
      String text = text(",]}");
      if (!quoted && text.matches("true|false")) {
        return Boolean.valueOf(text);
      }
      return !quoted && text.matches("-?\\d+") ? Long.valueOf(text) : text;
    }

    String text(String terminators) {
      var text = new StringBuilder();
      if (take('"')) {
        while (!take('"')) {
          text.append(take('\\') ? escaped() : line.charAt(at++));
        }
      } else {
        while (terminators.indexOf(line.charAt(at)) < 0) {
          text.append(line.charAt(at++));
        }
      }
      return text.toString();
    }

    private char escaped() {
      if (take('u')) {
        at += 4;
        return (char) Integer.parseInt(line, at - 4, at, 16);
      }
      return "\"\\\n\r\t\b\f".charAt("\"\\nrtbf".indexOf(line.charAt(at++)));
    }

    private boolean take(char c) {
      boolean found = line.charAt(at) == c;
      at += found ? 1 : 0;
      return found;
    }
  }
}
