package org.rql4j.internal.regex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Makes all backtracking visible to {@link TimedText}. The JDK can backtrack for years without
 * reading a character, as in {@code (|)(|)(|)…}. So an empty lookahead, which asks the text for its
 * length, goes behind every choice: each opening bracket, {@code |} and quantifier.
 */
final class Checkpoints {
  private static final int MAX_SIZE = 20_000;
  private static final int MAX_NESTING = 100;
  private static final String CHECKPOINT = "(?=)";

  private static final Pattern QUOTATION =
      Pattern.compile("\\\\Q(.*?)(?:\\\\E|\\z)|\\\\.", Pattern.DOTALL);
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          \\\\(?: [pPxN]\\{[^}]*} | b\\{g} | c?. )
          | (?<set> \\[\\^?\\]? )
          | (?<flags> \\(\\?[a-zA-Z-]*\\) )
          | (?<group> \\( (?: \\?(?: [a-zA-Z-]*: | <?[=!] | > | <\\w+> ) )? )
          | (?<quantifier> (?: [*+?] | \\{(?:\\d+,)?(?<count>\\d+),?} ) [?+]? )
          | .
          """,
          Pattern.COMMENTS | Pattern.DOTALL);

  private final StringBuilder out = new StringBuilder();
  private final Deque<Long> sizesAtOpenGroups = new ArrayDeque<>();

  /** The parts so far, with counted repeats written out as the linear engine does. */
  private long size;

  private long lastPart;
  private int openSets;

  private Checkpoints() {}

  /**
   * An equivalent of a pattern that the JDK has accepted.
   *
   * @throws PatternSyntaxException if it is past a limit
   */
  static String addTo(String pattern) {
    var checkpoints = new Checkpoints();
    for (Matcher token = TOKEN.matcher(unquoted(pattern)); token.find(); ) {
      checkpoints.add(token);
    }
    return checkpoints.out.toString();
  }

  /** The JDK too resolves {@code \Q…\E} first, wherever it stands. */
  private static String unquoted(String pattern) {
    return QUOTATION
        .matcher(pattern)
        .replaceAll(
            found ->
                found.group(1) == null ? "$0" : Matcher.quoteReplacement(escaped(found.group(1))));
  }

  private static String escaped(String literal) {
    var text = new StringBuilder();
    literal.codePoints().forEach(c -> text.append("\\x{" + Integer.toHexString(c) + "}"));
    return text.toString();
  }

  private void add(Matcher token) {
    String text = token.group();
    out.append(text);
    if (openSets > 0) {
      openSets += token.group("set") != null ? 1 : text.equals("]") ? -1 : 0;
    } else if (token.group("flags") != null) {
      refuseComments(text);
    } else if (token.group("group") != null) {
      openGroup(text);
    } else if (token.group("quantifier") != null) {
      String count = token.group("count");
      grow(count == null ? 0 : lastPart * Math.max(0, Long.parseLong(count) - 1));
      out.append(CHECKPOINT);
    } else if (text.equals(")") && !sizesAtOpenGroups.isEmpty()) {
      lastPart = size - sizesAtOpenGroups.pop();
    } else {
      openSets = token.group("set") != null ? 1 : 0;
      lastPart = 1;
      grow(1);
      out.append(text.equals("|") ? CHECKPOINT : "");
    }
  }

  private void openGroup(String opener) {
    if (opener.endsWith(":")) {
      refuseComments(opener);
    }
    sizesAtOpenGroups.push(size);
    if (sizesAtOpenGroups.size() > MAX_NESTING) {
      throw refusal("more than " + MAX_NESTING + " nested groups");
    }
    lastPart = 1;
    grow(1);
    out.append(CHECKPOINT);
  }

  private void grow(long parts) {
    size += parts;
    if (size > MAX_SIZE) {
      throw refusal("more than " + MAX_SIZE + " parts once its repeats are written out");
    }
  }

  /** Comments could hide any token from this class. */
  private static void refuseComments(String flags) {
    if (flags.contains("x")) {
      throw refusal("the flag x is not supported");
    }
  }

  static PatternSyntaxException refusal(String reason) {
    return new PatternSyntaxException(reason, "", -1);
  }
}
