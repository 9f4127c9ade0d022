package org.rql4j.parser;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;

/** Errors for text that forms no token. */
final class LexicalErrors {
  private LexicalErrors() {}

  static RqlException suffixedNumber(Token token) {
    return SyntaxErrors.at(
        token, SyntaxErrors.quote(token) + " is not a number", numberHint(token));
  }

  private static String numberHint(Token token) {
    String text = TokenTypes.lowerCase(token);
    if (text.matches("[0-9.]++(e[+-]?[0-9]++)?[lfdm]")) {
      String number = SyntaxErrors.excerpt(text.substring(0, text.length() - 1));
      String unit = text.endsWith("m") ? "minutes" : text.endsWith("d") ? "days" : null;
      return "numbers take no type suffix: write "
          + number
          + (unit == null ? "" : ", or for a duration " + unit + "(" + number + ")");
    }
    if (text.matches("[0-9._]++")) {
      return "numbers take no underscores: write " + SyntaxErrors.excerpt(text.replace("_", ""));
    }
    if (text.matches("0[xb][0-9a-f_]++l?")) {
      return "write the number in decimal";
    }
    Matcher amount = Pattern.compile("([0-9.]{1,20})(ms|s|sec|min|h)").matcher(text);
    if (amount.matches()) {
      String unit =
          switch (amount.group(2)) {
            case "ms" -> "millis";
            case "min" -> "minutes";
            case "h" -> "hours";
            default -> "seconds";
          };
      return "numbers take no unit; write a duration as " + unit + "(" + amount.group(1) + ")";
    }
    return "numbers take no unit; put text in quotes, and a name that starts with a digit in backticks";
  }

  static RqlException strayCharacter(String text, int start) {
    int character = text.codePointAt(start);
    if (character == '"' || character == '\'' || character == '`') {
      return SyntaxErrors.at(
          new Span(start, text.length()),
          character == '`'
              ? "this name in backticks is never closed"
              : "this string is never closed",
          "end it with " + (char) character);
    }
    return SyntaxErrors.at(
        new Span(start, start + Character.charCount(character)),
        "unexpected character " + show(character),
        characterHint(character));
  }

  private static String show(int character) {
    boolean visible =
        (character > ' ' && character <= '~')
            || Character.isLetterOrDigit(character)
            || isCurlyQuote(character);
    return visible
        ? "'" + Character.toString(character) + "'"
        : String.format(Locale.ROOT, "U+%04X", character);
  }

  private static boolean isCurlyQuote(int character) {
    return "‘’‚“”„«»".indexOf(character) >= 0;
  }

  private static String characterHint(int character) {
    if (isCurlyQuote(character)) {
      return "use straight quotes: \"text\" or 'text'";
    }
    if (Character.isSpaceChar(character)
        || Character.isISOControl(character)
        || Character.getType(character) == Character.FORMAT) {
      return "remove it, or use a plain space";
    }
    return switch (character) {
      case '&' -> "write 'and' or '&&'";
      case '~' -> "test a pattern with: name matches \"^a.*z\"";
      case '^' -> "write a power as pow(x, 2)";
      case '#' -> "there are no comments; an object's reference is written ref(\"Enemy#7\")";
      case '@' -> "the current item is $";
      case '\\' -> "a backslash belongs inside a string; do not escape the quotes around one";
      case '≤', '≥', '≠' -> "write <=, >= or !=";
      case '−', '–', '—' -> "use a plain '-'";
      default -> "put text in quotes, and a name with such characters in backticks";
    };
  }
}
