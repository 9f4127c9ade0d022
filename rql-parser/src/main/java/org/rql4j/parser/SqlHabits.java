package org.rql4j.parser;

import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.COMMA;
import static org.rql4j.parser.grammar.RqlParser.NUMBER;
import static org.rql4j.parser.grammar.RqlParser.STRING;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Puts a query's own SQL into RQL, where it is simple enough. Each method is null otherwise. */
final class SqlHabits {
  private static final List<String> CLAUSES =
      List.of("select", "from", "update", "set", "where", "order", "offset", "limit");
  private static final Map<String, String> STAGES =
      Map.of("order", "sort", "offset", "skip", "limit", "first");
  private static final List<String> UNTRANSLATED = List.of("join", "group", "union", "distinct");

  private SqlHabits() {}

  /** A whole {@code SELECT} or {@code UPDATE}. */
  static @Nullable String statement(Failure failure) {
    return translate(clausesOf(failure, failure.queryOffset()), "select ");
  }

  /** The {@code SELECT} in the brackets that open at this offset. */
  static @Nullable String subquery(Failure failure, int bracket) {
    return translate(clausesOf(failure, bracket + 1), "get ");
  }

  private static @Nullable String translate(Map<String, String> clauses, String projection) {
    String source = clauses.getOrDefault("from", clauses.get("update"));
    if (source == null) {
      return null;
    }
    var query = new StringJoiner(" | ").add(source);
    for (String clause : List.of("where", "order", "offset", "limit", "set")) {
      if (clauses.containsKey(clause)) {
        query.add(STAGES.getOrDefault(clause, clause) + " " + clauses.get(clause));
      }
    }
    String columns = clauses.getOrDefault("select", "*");
    boolean paged = clauses.containsKey("limit") || clauses.containsKey("offset");
    if (paged && columns.contains("(")) {
      // SQL pages after it aggregates, and a pipeline before.
      return null;
    } else if (columns.toLowerCase(Locale.ROOT).replace(" ", "").equals("count(*)")) {
      query.add("count");
    } else if (columns.matches("(?i)(sum|avg|min|max|median)\\([^()]+\\)")) {
      int open = columns.indexOf('(');
      query.add(
          columns.substring(0, open).toLowerCase(Locale.ROOT) + " " + columns.substring(open));
    } else if (clauses.containsKey("select")) {
      query.add((columns.contains(",") || columns.equals("*") ? "select " : projection) + columns);
    }
    return query.toString();
  }

  /** The text after each keyword; nothing if a keyword repeats or has no counterpart. */
  private static Map<String, String> clausesOf(Failure failure, int start) {
    var clauses = new HashMap<String, String>();
    int keyword = start;
    int open = 0;
    for (int i = keyword + 1; failure.type(keyword) != EOF && open >= 0; i++) {
      open += TokenTypes.opens(failure.type(i)) ? 1 : TokenTypes.closes(failure.type(i)) ? -1 : 0;
      if (UNTRANSLATED.contains(failure.word(i))) {
        return Map.of();
      } else if (failure.type(i) == EOF || open < 0 || CLAUSES.contains(failure.word(i))) {
        int first = keyword + (failure.word(keyword + 1).equals("by") ? 2 : 1);
        if (first >= i
            || clauses.put(failure.word(keyword), failure.excerpt(first, i - 1)) != null) {
          return Map.of();
        }
        keyword = i;
      }
    }
    return clauses;
  }

  /** {@code x LIKE 'a%'}, with the failure at {@code LIKE}. */
  static @Nullable String like(Failure failure) {
    if (failure.type(1) != STRING) {
      return null;
    }
    String quoted = failure.token(1).getText();
    String quote = quoted.substring(0, 1);
    String pattern = quoted.substring(1, quoted.length() - 1);
    String text = pattern.replaceAll("^%|%$", "");
    if (!text.matches("[\\p{L}\\p{N}\\p{Punct} &&[^%\\\\]]{1,60}")) {
      return null;
    }
    String operator =
        pattern.startsWith("%")
            ? pattern.endsWith("%") ? "contains" : "ends-with"
            : pattern.endsWith("%") ? "starts-with" : "==";
    return operator + " " + quote + text + quote;
  }

  /** {@code x BETWEEN 1 AND 5}, with the failure at {@code BETWEEN}. */
  static @Nullable String between(Failure failure) {
    if (!isConstant(failure, 1) || !failure.word(2).equals("and") || !isConstant(failure, 3)) {
      return null;
    }
    int start = -1;
    while (failure.word(start - 1).equals(".")) {
      start -= 2;
    }
    if (!TokenTypes.startsOperand(failure.type(-1)) || failure.word(-1).equals("not")) {
      return null;
    }
    String subject = failure.excerpt(start, -1);
    return subject
        + " >= "
        + failure.excerpt(1, 1)
        + " and "
        + subject
        + " <= "
        + failure.excerpt(3, 3);
  }

  /** The list of {@code x IN (1, 2)}, with the failure at its first comma. */
  static @Nullable String list(Failure failure) {
    int end = 0;
    while (failure.type(end) == COMMA && isConstant(failure, end + 1)) {
      end += 2;
    }
    return end > 0 && failure.word(end).equals(")")
        ? "[" + failure.excerpt(failure.bracketOffset() + 1, end - 1) + "]"
        : null;
  }

  private static boolean isConstant(Failure failure, int offset) {
    return failure.type(offset) == NUMBER || failure.type(offset) == STRING;
  }
}
