package org.rql4j.internal.value;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;

/** Finds the entry of an enum that a text means. */
public final class Enums {
  private Enums() {}

  /** The entries, in order. */
  public static List<Enum<?>> entries(Class<?> type) {
    return Arrays.asList((Enum<?>[]) type.getEnumConstants());
  }

  /** The names of the entries, in order. Unlike {@link #entries}, it initialises no class. */
  public static List<String> names(Class<?> type) {
    return Arrays.stream(type.getFields())
        .filter(Field::isEnumConstant)
        .map(Field::getName)
        .toList();
  }

  /** Whether an entry has this name, in any case. It initialises no class. */
  public static boolean hasName(Class<?> type, String name) {
    return names(type).stream().anyMatch(name::equalsIgnoreCase);
  }

  /** The one entry that the text means, asking the enum's adapters first; null if there is none. */
  public static @Nullable Enum<?> find(Run run, Class<?> type, String text) {
    Object adapted = run.adapters().ask(run.models().of(type), Capability.COERCE, text, type);
    if (adapted != null) {
      return adapted instanceof Coerced.Converted<?> alias ? (Enum<?>) alias.value() : null;
    }
    List<Enum<?>> found = candidates(type, text);
    return found.size() == 1 ? found.get(0) : null;
  }

  /** The entries that the text may mean: none, one, or several if it is ambiguous. */
  public static List<Enum<?>> candidates(Class<?> type, String written) {
    List<Enum<?>> entries = entries(type);
    String text = written.strip();
    Long number = numberIn(text);
    if (number != null) {
      boolean defined = number >= 0 && number < entries.size();
      return defined ? List.of(entries.get(number.intValue())) : List.of();
    }
    int colons = text.lastIndexOf("::");
    String name = text.substring(colons >= 0 ? colons + 2 : text.lastIndexOf('.') + 1);
    var sameLetters = new ArrayList<Enum<?>>();
    var sameEnding = new ArrayList<Enum<?>>();
    for (Enum<?> entry : entries) {
      String own = entry.name();
      int prefix = own.indexOf('_');
      if (own.equals(name)) {
        return List.of(entry);
      } else if (own.equalsIgnoreCase(name)) {
        sameLetters.add(entry);
      } else if (prefix > 0
          && !name.isEmpty()
          && own.substring(prefix + 1).equalsIgnoreCase(name)) {
        sameEnding.add(entry);
      }
    }
    return sameLetters.isEmpty() ? sameEnding : sameLetters;
  }

  /** The underlying value that integer text stands for; null for other text. */
  static @Nullable Long numberIn(String text) {
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if (text.length() == start || text.length() > 18) {
      return null;
    }
    for (int i = start; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return null;
      }
    }
    return Long.valueOf(text);
  }
}
