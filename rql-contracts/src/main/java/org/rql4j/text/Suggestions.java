package org.rql4j.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that someone may have meant. ASCII case is ignored throughout. The work per
 * candidate is bounded: a name of more than 256 characters gets no suggestion and is never one.
 */
public final class Suggestions {
  private static final int MAX_NAME_LENGTH = 256;
  private static final int MAX_SUGGESTIONS = 3;
  private static final int SHORTEST_FRAGMENT = 3;

  private record Match<T>(T candidate, boolean containment, int distance) {}

  private Suggestions() {}

  /**
   * Up to three candidates that are close to {@code name}: first those that contain it or are
   * contained in it, then by {@link #distance}, then in ordinal order.
   */
  public static List<String> rank(String name, Collection<String> candidates) {
    return rank(name, candidates, Function.identity(), Comparator.naturalOrder());
  }

  /**
   * As {@link #rank(String, Collection)}, for candidates such as paths that are judged by a part.
   *
   * @param judgedBy gives the text to compare with {@code name}
   * @param ties orders the candidates that are equally close
   */
  public static <T> List<T> rank(
      String name, Collection<T> candidates, Function<T, String> judgedBy, Comparator<T> ties) {
    if (name.length() > MAX_NAME_LENGTH) {
      return List.of();
    }
    String wanted = fold(name);
    int tolerance = Math.max(1, wanted.length() / 3);
    var matches = new ArrayList<Match<T>>();
    for (T candidate : candidates) {
      String text = judgedBy.apply(candidate);
      if (text.length() > MAX_NAME_LENGTH) {
        continue;
      }
      String offered = fold(text);
      int lengthGap = Math.abs(offered.length() - wanted.length());
      if (overlaps(wanted, offered)) {
        matches.add(new Match<>(candidate, true, lengthGap));
      } else if (lengthGap <= tolerance) {
        int distance = alignmentDistance(wanted, offered);
        if (distance <= tolerance) {
          matches.add(new Match<>(candidate, false, distance));
        }
      }
    }
    matches.sort(
        Comparator.comparing((Match<T> match) -> !match.containment())
            .thenComparingInt(Match::distance)
            .thenComparing(Match::candidate, ties));
    return matches.stream().map(Match::candidate).distinct().limit(MAX_SUGGESTIONS).toList();
  }

  /** A hint such as {@code did you mean a / b?}, or null when no candidate is close. */
  public static @Nullable String didYouMean(String name, Collection<String> candidates) {
    return didYouMean(rank(name, candidates));
  }

  /** The hint for suggestions that are already ranked, or null when there are none. */
  public static @Nullable String didYouMean(List<String> suggestions) {
    return suggestions.isEmpty() ? null : "did you mean " + String.join(" / ", suggestions) + "?";
  }

  /**
   * How many insertions, deletions, substitutions and swaps of neighbours turn one text into the
   * other (optimal string alignment). Characters past the first 256 all count as different.
   */
  public static int distance(String a, String b) {
    int unread = Math.max(0, Math.max(a.length(), b.length()) - MAX_NAME_LENGTH);
    return alignmentDistance(fold(a), fold(b)) + unread;
  }

  private static boolean overlaps(String name, String candidate) {
    return (name.length() >= SHORTEST_FRAGMENT && candidate.contains(name))
        || (2 * candidate.length() >= name.length() && name.contains(candidate));
  }

  private static int alignmentDistance(String a, String b) {
    int[] twoAbove = new int[b.length() + 1];
    int[] above = new int[b.length() + 1];
    int[] row = new int[b.length() + 1];
    Arrays.setAll(above, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      char current = a.charAt(i - 1);
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int substitution = above[j - 1] + (current == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(substitution, Math.min(above[j], row[j - 1]) + 1);
        if (i > 1 && j > 1 && current == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
        }
      }
      int[] spare = twoAbove;
      twoAbove = above;
      above = row;
      row = spare;
    }
    return above[b.length()];
  }

  /** The part of a text that is compared, with its ASCII letters in lower case. */
  private static String fold(String text) {
    char[] folded = new char[Math.min(text.length(), MAX_NAME_LENGTH)];
    for (int i = 0; i < folded.length; i++) {
      char c = text.charAt(i);
      folded[i] = c >= 'A' && c <= 'Z' ? Character.toLowerCase(c) : c;
    }
    return new String(folded);
  }
}
