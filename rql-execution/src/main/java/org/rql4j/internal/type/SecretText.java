package org.rql4j.internal.type;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.SecretNames.Sign;

/**
 * One search for the secrets inside a text. It jumps between the few characters that can announce
 * one, and takes time in proportion to the text.
 */
final class SecretText extends TextScanner {
  private static final int MAX_WORD = 100;
  private static final int MIN_TOKEN = 14;

  /** {@link SecretShapes#LOGIN} is slow, and can only match in a text with one of these. */
  private static final List<String> LOGIN_WORDS =
      List.of(
          "jdbc:oracle",
          "@tcp(",
          "@unix(",
          "curl ",
          "mysql",
          "mariadb",
          "sshpass ",
          "login ",
          "redis-cli ");

  private final SecretNames names;

  /** The characters to blank; null if the first secret ends the search. */
  private final @Nullable BitSet hidden;

  /** Where the last secret ended. */
  private int end;

  private boolean hasLoginOption;
  private @Nullable Boolean secretManifest;

  private SecretText(SecretNames names, String text, @Nullable BitSet hidden) {
    super(text);
    this.names = names;
    this.hidden = hidden;
  }

  /** A quick test that rules out most texts. */
  static boolean mayHoldSecret(String text) {
    int length = text.length();
    if (length < MIN_TOKEN) {
      // The characters from ':' to '=' take one comparison, which beats two searches.
      for (int i = 2; i < length; i++) {
        if ((char) (text.charAt(i) - ':') <= '=' - ':') {
          return true;
        }
      }
      return false;
    }
    // The JDK finds a string faster than a char, and one of a single character fastest.
    return text.contains(":")
        || text.contains("=")
        || (text.contains("-") && text.contains(" -"))
        || text.charAt(0) == '<'
        || text.charAt(length - 1) == '>'
        || mayBeginToken(text, 0);
  }

  private static boolean mayBeginToken(String text, int at) {
    if (text.length() - at < MIN_TOKEN) {
      return false;
    }
    char second = text.charAt(at + 1);
    return switch (text.charAt(at)) {
      case '-' -> true;
      case 'B' -> text.startsWith("Bearer ", at) || text.startsWith("Basic ", at);
      case 'e' -> second == 'y';
      case 'g' -> second == 'h' || second == 'i' || second == 'l';
      case 's', 'r' -> second == 'k';
      case 'x' -> second == 'o';
      case 'A' -> second == 'I';
      default -> false;
    };
  }

  static boolean holdsSecret(SecretNames names, String text) {
    return new SecretText(names, text, null).search();
  }

  static String redact(SecretNames names, String text) {
    var hidden = new BitSet();
    var search = new SecretText(names, text, hidden);
    search.search();
    // Looking for a token at each word would cost too much for every value that a query reads.
    for (Matcher token = SecretShapes.TOKEN.matcher(text); token.find(); ) {
      search.found(Math.max(token.start(), token.end(1)), token.end());
    }
    var shown = new StringBuilder();
    int copied = 0;
    for (int from = hidden.nextSetBit(0); from >= 0; from = hidden.nextSetBit(copied)) {
      shown.append(text, copied, from).append("***");
      copied = hidden.nextClearBit(from);
    }
    return copied == 0 ? text : shown.append(text, copied, text.length()).toString();
  }

  /** Whether the text looks like a generated key: long, unbroken and not just words. */
  static boolean looksGenerated(String text, int from, int to) {
    int digits = 0;
    int capitals = 0;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      digits += c >= '0' && c <= '9' ? 1 : 0;
      capitals += c >= 'A' && c <= 'Z' ? 1 : 0;
      if (!isInKey(c)) {
        return false;
      }
    }
    int length = to - from;
    boolean mixed = capitals * 4 >= length && capitals * 4 <= length * 3;
    return length >= 16 && digits < length && (digits > 1 || mixed);
  }

  /** The shell's variable for the working directory has the name of ODBC's password. */
  static boolean isDirectory(String name, String text, int at) {
    return (name.equals("PWD") || name.equals("OLDPWD")) && text.startsWith("/", at);
  }

  private boolean search() {
    return token(0)
        || assignments('=')
        || assignments(':')
        || (text.length() >= MIN_TOKEN && others());
  }

  private boolean assignments(char mark) {
    end = 0;
    for (int at = text.indexOf(mark); at >= 0; at = next(mark, at)) {
      boolean inTime = mark == ':' && isDigit(at - 2) && isDigit(at - 1) && isDigit(at + 1);
      if (!inTime && (text.startsWith("://", at) ? userInfo(at + 3) : assignment(at))) {
        return true;
      }
    }
    return false;
  }

  private boolean others() {
    end = 0;
    for (int at = text.indexOf('-'); at >= 0; at = next('-', at)) {
      if ((at == 0 || text.charAt(at - 1) == ' ' || charAt(at + 1) == '-') && option(at)) {
        return true;
      }
    }
    end = 0;
    for (int at = text.indexOf('>'); at >= 0; at = next('>', at)) {
      if (element(at)) {
        return true;
      }
    }
    return (hasLoginOption || text.indexOf('@') >= 0) && login();
  }

  private int next(char mark, int after) {
    return text.indexOf(mark, Math.max(after + 1, end));
  }

  /** Notes a secret, and tells whether that ends the search. */
  private boolean found(int from, int to) {
    end = to;
    if (hidden != null && from < to) {
      hidden.set(from, to);
    }
    return hidden == null && from < to;
  }

  private boolean token(int at) {
    Matcher token = mayBeginToken(text, at) ? match(SecretShapes.TOKEN, at) : null;
    return token != null && found(Math.max(at, token.end(1)), token.end());
  }

  /** {@code name=value} and {@code name: value}, with or without quotes. */
  private boolean assignment(int at) {
    char mark = text.charAt(at);
    int nameEnd = skipBack(at, " \t\"'\\");
    int value = skip(charAt(at + 1) == '>' ? at + 2 : at + 1, " \t");
    int nameStart = nameStart(nameEnd);
    Sign sign = names.of(text, nameStart, nameEnd);
    if (sign == Sign.NONE || sign == Sign.ARGUMENTS || charAt(at + 1) == mark) {
      return token(skip(value, "\"'\\"));
    } else if (mark == ':' && nameEnd == at && isNoLabel(nameStart, value == at + 1, value)) {
      return false;
    } else if (charAt(at + 1) == ' ' && mark == '=' && nameEnd == at && isAssignment(value)) {
      return false;
    }
    return named(sign, nameStart, nameEnd, value);
  }

  /** Whether a colon is part of an address such as an ARN, or of a sentence. */
  private boolean isNoLabel(int name, boolean unspaced, int value) {
    if (unspaced) {
      return charAt(name - 1) == ':' || charAt(name - 1) == '/';
    }
    // Blanking one word of a sentence does little harm, but masking all of it does.
    boolean midSentence = charAt(name - 1) == ' ' && Character.isLetter(charAt(name - 2));
    return match(SecretShapes.REMARK, value) != null
        || (hidden == null
            && midSentence
            && match(SecretShapes.WORDS, value) != null
            && match(SecretShapes.SCHEME, value) == null);
  }

  /** Whether the next pair begins here, so that the one before it has no value. */
  private boolean isAssignment(int at) {
    int nameEnd = nameEnd(at);
    return charAt(nameEnd) == '=' && Character.isLetterOrDigit(charAt(nameEnd + 1));
  }

  /** {@code --name value}, and a key in PEM. */
  private boolean option(int at) {
    if (text.startsWith("-----B", at)) {
      Matcher key = match(SecretShapes.PRIVATE_KEY, at);
      return key != null && found(at, key.end());
    } else if (at > 0 && text.charAt(at - 1) != ' ') {
      return false;
    }
    hasLoginOption |= "upa".indexOf(charAt(at + 1)) >= 0 || text.startsWith("--user", at);
    int nameEnd = nameEnd(at);
    int value = skip(nameEnd, " ");
    Sign sign = value > nameEnd && charAt(value) != '-' ? names.of(text, at, nameEnd) : Sign.NONE;
    return sign.isOwn() && named(sign, at, nameEnd, value);
  }

  /** {@code <name>value</name>}. */
  private boolean element(int at) {
    int name = nameStart(at);
    char before = charAt(name - 1);
    boolean opens = before == '<' || (before == ':' && charAt(nameStart(name - 1) - 1) == '<');
    int value = skip(at + 1, " \t\r\n");
    if (!opens
        || names.of(text, name, at) != Sign.SECRET
        || match(SecretShapes.NO_VALUE, value) != null) {
      return false;
    }
    if (charAt(value) == '<' && charAt(value + 1) != '!') {
      return false;
    }
    int close = text.indexOf("</", value);
    end = text.length();
    return close >= 0 && found(value, close);
  }

  private boolean named(Sign sign, int nameStart, int nameEnd, int value) {
    String name = text.substring(nameStart, nameEnd);
    if (sign == Sign.DATA) {
      return SecretNames.labels("kind", name, sign)
          && isSecretManifest()
          && !text.startsWith("***", value)
          && found(value, text.length());
    } else if (sign == Sign.VALUE && !hasSecretLabel(nameStart)) {
      return token(skip(value, "\"'\\"));
    } else if (match(SecretShapes.NO_VALUE, value) != null || isDirectory(name, text, value)) {
      return false;
    }
    if (sign != Sign.AMBIGUOUS) {
      return found(value, valueEnd(charAt(nameStart - 1), value));
    }
    int from = skip(value, "\"'\\");
    int to = from;
    while (isInKey(charAt(to))) {
      to++;
    }
    boolean key = to - from > MAX_WORD || looksGenerated(text, from, to);
    return key ? found(from, to) : token(from);
  }

  private boolean isSecretManifest() {
    if (secretManifest == null) {
      secretManifest = SecretShapes.SECRET_KIND.matcher(text).find();
    }
    return secretManifest;
  }

  private boolean hasSecretLabel(int before) {
    Matcher label =
        SecretShapes.LABEL.matcher(text).region(Math.max(0, before - 2 * MAX_NAME), before);
    return label.find() && names.of(text, label.start(1), label.end(1)) == Sign.SECRET;
  }

  /** Where a value ends depends on its quotes, or else on what stands before its name. */
  private int valueEnd(char beforeName, int value) {
    int bracket = "\"'[{".indexOf(charAt(value));
    if (text.startsWith("\\\"", value)) {
      return after("\\\"", value + 2);
    } else if (bracket >= 0) {
      return after("\"']}".substring(bracket, bracket + 1), value + 1);
    } else if (beforeName == '?' || beforeName == '&' || beforeName == '#') {
      return until(value, "& \t\r\n\"");
    } else if (beforeName == ';' && charAt(until(value, ";\r\n")) == ';') {
      return until(value, ";");
    }
    Matcher scheme = match(SecretShapes.SCHEME, value);
    int to = until(scheme == null ? value : scheme.end(), " \t\r\n");
    // Cookies and the parts of a digest go on after "; " and ", ".
    boolean list = (until(value, "= ") < to - 1) || scheme != null;
    while (list && ";,".indexOf(charAt(to - 1)) >= 0 && charAt(nameEnd(to + 1)) == '=') {
      to = until(to + 1, " \t\r\n");
    }
    return to - 1 > value && ",;)]}".indexOf(charAt(to - 1)) >= 0 ? to - 1 : to;
  }

  /** The password of {@code scheme://user:password@host}, or a token in the user's place. */
  private boolean userInfo(int start) {
    int user = until(start, ":@/?#[ \t\r\n\"");
    if (charAt(user) == '@') {
      boolean key = user - start >= 32 && looksGenerated(text, start, user);
      return key ? found(start, user) : token(start);
    } else if (charAt(user) != ':' || (user == start + 1 && charAt(user + 1) == '/')) {
      return false;
    }
    // People paste passwords with characters that a URL should escape.
    int host = -1;
    for (int i = user + 1; i < text.length() && !text.startsWith("://", i); i++) {
      char c = text.charAt(i);
      if (Character.isWhitespace(c) || c == '"' || (host >= 0 && c == '?')) {
        break;
      }
      host = c == '@' ? i : host;
    }
    if (host < 0 || match(SecretShapes.PORT, user + 1) != null) {
      return false;
    }
    return isStandIn(user + 1, host) ? token(start) : found(user + 1, host);
  }

  private boolean isStandIn(int from, int to) {
    return SecretShapes.STAND_IN_ALONE.matcher(text).region(from, to).matches();
  }

  private boolean login() {
    if (LOGIN_WORDS.stream().anyMatch(text::contains)) {
      for (Matcher login = SecretShapes.LOGIN.matcher(text); login.find(); ) {
        if (!isStandIn(login.start(1), login.end()) && found(login.start(1), login.end())) {
          return true;
        }
      }
    }
    return false;
  }
}
