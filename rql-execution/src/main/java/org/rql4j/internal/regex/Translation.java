package org.rql4j.internal.regex;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;

/**
 * Rewrites a pattern for RE2 and one text, so that it means what it means to the JDK. The two
 * differ in what their classes hold and in how they ignore case, so the JDK is asked which of the
 * text's characters each part matches, and RE2 gets just those.
 *
 * <p>RE2 has no {@code $} that holds before a final newline alone. So all other newlines are
 * replaced by a character that the text lacks, and {@code $} becomes the end of a line.
 */
final class Translation {
  private static final int MAX_QUESTIONS = 500_000;
  private static final Pattern ONE_CHARACTER =
      Pattern.compile("(?s)[^\\\\]|\\\\(?:[dDwWsShHvVtnrfae]|[^a-zA-Z0-9]|[pPxN]\\{.*)");
  private static final Pattern FLAGS = Pattern.compile("\\(\\?([isu-]*)[:)]");

  private final Meter meter;
  private final int[] alphabet;
  private final char newline;
  private final StringBuilder out = new StringBuilder();

  /** For each open group, the flags in force, as a pattern would set them. */
  private final Deque<String> flags = new ArrayDeque<>(List.of(""));

  private int questions;

  Translation(String text, Meter meter) {
    this.meter = meter;
    meter.buildText(text.length());
    var present = new BitSet();
    text.codePoints().forEach(present::set);
    alphabet = present.stream().toArray();
    newline = (char) present.nextClearBit('\ue000');
  }

  /** What stands for a newline that is not the text's last character. */
  char newline() {
    return newline;
  }

  /** Null for a pattern that needs backtracking, or whose meaning would not be kept. */
  @Nullable String of(String pattern) {
    var set = new StringBuilder();
    int openSets = 0;
    for (Matcher token = Checkpoints.tokensOf(pattern); token.find(); ) {
      String text = token.group();
      openSets += token.group("set") != null ? 1 : openSets > 0 && text.equals("]") ? -1 : 0;
      if (openSets > 0) {
        set.append(text);
      } else if (!(set.isEmpty() ? add(token) : addCharacter(set + text))) {
        return null;
      } else {
        set.setLength(0);
      }
    }
    return newline >= '\ue000' ? out.toString() : null;
  }

  private boolean add(Matcher token) {
    String text = token.group();
    if (token.group("quantifier") != null) {
      out.append(text);
      return text.length() == 1 || !text.endsWith("+");
    } else if (token.group("flags") != null || token.group("group") != null) {
      return open(text, token.group("group") != null);
    }
    switch (text) {
      case ")" -> {
        flags.pop();
        out.append(text);
      }
      case "|", "^", "\\A", "\\z" -> out.append(text);
      case "$", "\\Z" -> out.append("(?m:$)");
      case "\\b", "\\B" -> {
        out.append(text);
        return alphabet.length == 0 || alphabet[alphabet.length - 1] < 0x80;
      }
      default -> {
        return ONE_CHARACTER.matcher(text).matches() && addCharacter(text);
      }
    }
    return true;
  }

  private boolean open(String opener, boolean group) {
    Matcher given = FLAGS.matcher(opener);
    boolean captures = opener.equals("(") || opener.matches("\\(\\?<\\w+>");
    if (!captures && !given.matches()) {
      return false;
    }
    String inForce =
        (group ? flags.element() : flags.pop())
            + (captures || given.group(1).isEmpty() ? "" : "(?" + given.group(1) + ")");
    flags.push(inForce);
    out.append(!group ? "" : captures ? "(" : "(?:");
    return true;
  }

  private boolean addCharacter(String part) {
    questions += alphabet.length;
    if (questions > MAX_QUESTIONS) {
      return false;
    }
    Matcher original =
        Pattern.compile(flags.element() + part, BacktrackingSearch.FLAGS).matcher("");
    meter.build(16L * alphabet.length);
    // This character keeps the class from being empty, so a text that has it is refused.
    out.append("[\\x{10ffff}");
    for (int character : alphabet) {
      meter.tick();
      if (character == Character.MAX_CODE_POINT) {
        return false;
      }
      if (original.reset(Character.toString(character)).matches()) {
        out.append(escaped(character)).append(character == '\n' ? escaped(newline) : "");
      }
    }
    out.append(']');
    return true;
  }

  private static String escaped(int character) {
    return "\\x{" + Integer.toHexString(character) + "}";
  }
}
