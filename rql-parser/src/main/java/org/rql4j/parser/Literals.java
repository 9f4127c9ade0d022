package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.STRING;

import java.math.BigDecimal;
import java.util.HexFormat;
import org.antlr.v4.runtime.Token;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.result.RqlException;

/** The values of number, string and name tokens. */
final class Literals {
  private static final int DIGITS_OF_ANY_LONG = 18;
  private static final int LONGEST_NUMBER_TEXT =
      PlanLimits.MAX_DIGITS + PlanLimits.MAX_EXPONENT + 20;

  private Literals() {}

  static BigDecimal number(Token token) {
    String text = token.getText();
    if (text.length() <= DIGITS_OF_ANY_LONG && isDigits(text)) {
      return BigDecimal.valueOf(Long.parseLong(text));
    }
    // Converting digits takes quadratic time, so the length is checked first.
    if (text.length() > LONGEST_NUMBER_TEXT) {
      throw outOfRange(token);
    }
    BigDecimal number;
    try {
      number = new BigDecimal(text);
    } catch (NumberFormatException exponentBeyondInt) {
      throw outOfRange(token);
    }
    if (!PlanLimits.admits(number)) {
      throw outOfRange(token);
    }
    return number;
  }

  private static RqlException outOfRange(Token number) {
    return SyntaxErrors.at(
        number,
        "the number " + SyntaxErrors.excerpt(number.getText()) + " is out of range",
        "a number is below 1.8e308, with at most "
            + PlanLimits.MAX_DIGITS
            + " digits and an exponent of at least -"
            + PlanLimits.MAX_EXPONENT);
  }

  /** The value of an operand that has to be plain digits, as {@code owner} demands. */
  static long count(Token first, Token last, String owner) {
    if (first != last || !isDigits(first.getText())) {
      throw SyntaxErrors.at(first, last, owner + " takes a whole number, written in digits", null);
    }
    BigDecimal number = number(first);
    if (!isLong(number)) {
      throw SyntaxErrors.at(first, owner + " takes a number up to " + Long.MAX_VALUE, null);
    }
    return number.longValue();
  }

  static boolean isLong(BigDecimal number) {
    return number.compareTo(BigDecimal.valueOf(number.longValue())) == 0;
  }

  private static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }

  /** A name without its backticks. */
  static String name(Token token) {
    String text = token.getText();
    if (text.charAt(0) != '`') {
      return text;
    }
    if (text.length() == 2) {
      throw SyntaxErrors.at(
          token, "a name cannot be empty", "write the name between the backticks");
    }
    return text.substring(1, text.length() - 1);
  }

  static String nameOrString(Token token) {
    return token.getType() == STRING ? string(token) : name(token);
  }

  /** A string's content. A backslash that starts no escape stays, so patterns need no doubling. */
  static String string(Token token) {
    String text = token.getText();
    int end = text.length() - 1;
    if (text.indexOf('\\') < 0) {
      return text.substring(1, end);
    }
    var content = new StringBuilder(end);
    int i = 1;
    while (i < end) {
      char c = text.charAt(i++);
      if (c != '\\') {
        content.append(c);
        continue;
      }
      char escaped = text.charAt(i++);
      if (escaped == 'u' && hasFourHexDigits(text, i)) {
        content.append((char) HexFormat.fromHexDigits(text, i, i + 4));
        i += 4;
        continue;
      }
      switch (escaped) {
        case '"', '\'', '\\' -> content.append(escaped);
        case 'n' -> content.append('\n');
        case 't' -> content.append('\t');
        case 'r' -> content.append('\r');
        default -> content.append('\\').append(escaped);
      }
    }
    return content.toString();
  }

  // The closing quote is no digit, so this stops inside the text.
  private static boolean hasFourHexDigits(String text, int start) {
    for (int i = start; i < start + 4; i++) {
      if (!HexFormat.isHexDigit(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }
}
