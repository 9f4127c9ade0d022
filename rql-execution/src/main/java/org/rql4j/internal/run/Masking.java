package org.rql4j.internal.run;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.type.LabelledGetter;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.SecretNames;
import org.rql4j.internal.type.SecretNames.Sign;
import org.rql4j.internal.type.Secrets;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;

/** Masks a value for the name that it is kept under. All values here have entered the query. */
public final class Masking {
  private static final int MAX_PROBED = 1000;

  /** A larger map is not looked through for the name of its value, but asked for it. */
  private static final int MAX_PAIR_SIZE = 32;

  private Masking() {}

  /** The value of a map's entry as a query sees it. The map is null if it is not known. */
  public static @Nullable Object underKey(
      Run run, @Nullable Object map, @Nullable Object key, @Nullable Object value) {
    String name = value == null || Intake.isCommonBox(value) ? null : nameOf(key);
    return name == null ? value : under(run, run.secrets().signOf(name), name, map, value);
  }

  /** The name that a map's key stands for, if any. */
  public static @Nullable String nameOf(@Nullable Object key) {
    return key instanceof String name ? name : key instanceof Enum<?> entry ? entry.name() : null;
  }

  /** The value that an object or map holds under a name with this sign, as a query sees it. */
  public static @Nullable Object under(
      Run run, Sign sign, String name, @Nullable Object owner, @Nullable Object value) {
    if (sign == Sign.NONE || value == null || Intake.isCommonBox(value)) {
      return value;
    }
    try {
      return isSecret(run, sign, name, owner, value) ? Intake.SECRET : value;
    } catch (RuntimeException unreadable) {
      return Intake.SECRET;
    }
  }

  private static boolean isSecret(
      Run run, Sign sign, String name, @Nullable Object owner, Object value) {
    return switch (sign) {
      case NONE -> false;
      case AMBIGUOUS -> value instanceof String text && Secrets.masks(sign, name, text);
      case ARGUMENTS -> run.kind(value) == Kind.LIST && hasSecretArgument(run, value);
      case SECRET ->
          value instanceof String text
              ? Secrets.masks(sign, name, text)
              : holdsText(run, value, new int[] {MAX_PROBED});
      case VALUE, DATA -> {
        String label = owner == null ? null : secretLabel(run, owner, name, sign);
        yield label != null && isSecret(run, run.secrets().signOf(label), label, null, value);
      }
    };
  }

  /** The name that a pair gives to what it holds under {@code value}, if that may be a secret's. */
  private static @Nullable String secretLabel(Run run, Object pair, String value, Sign sign) {
    boolean map = run.kind(pair) == Kind.MAP;
    for (Object label :
        map ? labelsIn((Map<?, ?>) pair, value, sign) : labelsOf(run, pair, value, sign)) {
      String name = nameOf(run.enter(label));
      if (name != null && run.secrets().signOf(name).isOwn()) {
        return name;
      }
    }
    return null;
  }

  private static List<@Nullable Object> labelsOf(Run run, Object pair, String value, Sign sign) {
    var labels = new ArrayList<@Nullable Object>(2);
    for (Member member : run.model(pair).members().implicit()) {
      if (SecretNames.labels(member.name(), value, sign)) {
        labels.add(rawOf(member, pair));
      } else if (member.virtualGetter() instanceof LabelledGetter<?> getter) {
        labels.addAll(getter.labelsOf(pair));
      }
    }
    return labels;
  }

  private static List<@Nullable Object> labelsIn(Map<?, ?> map, String value, Sign sign) {
    var labels = new ArrayList<@Nullable Object>(2);
    if (map.size() <= MAX_PAIR_SIZE && !(map instanceof VirtualMap<?>.View)) {
      // A lookup would miss other spellings of the key, and count as a use in a cache.
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        if (entry.getKey() instanceof String key && SecretNames.labels(key, value, sign)) {
          labels.add(entry.getValue());
        }
      }
      return labels;
    }
    int end = Math.max(0, value.toLowerCase(Locale.ROOT).lastIndexOf("value"));
    for (String stem : end == 0 ? List.of("") : List.of("", value.substring(0, end))) {
      for (String label : List.of("name", "key", "kind", "Name", "Key")) {
        String key = stem.concat(label);
        if (SecretNames.labels(key, value, sign) && map.containsKey(key)) {
          labels.add(map.get(key));
        }
      }
    }
    return labels;
  }

  private static @Nullable Object rawOf(Member member, Object owner) {
    try {
      return member.readRaw(owner);
    } catch (Throwable thrown) {
      throw new IllegalStateException(thrown);
    }
  }

  /** Whether a secret follows its name in a list of arguments, or of headers as pairs. */
  private static boolean hasSecretArgument(Run run, Object list) {
    var line = new StringJoiner(" ");
    int count = 0;
    for (Object element : elementsOf(list)) {
      Object argument = run.enter(element);
      if (argument instanceof String text) {
        line.add(text);
      } else if (argument instanceof List<?> pair
          && pair.size() == 2
          && run.enter(pair.get(0)) instanceof String name
          && run.enter(pair.get(1)) instanceof String text
          && run.secrets().isSecret(name, text)) {
        return true;
      }
      if (++count == MAX_PROBED) {
        break;
      }
    }
    return run.secrets().holdsSecret(line.toString());
  }

  /** A collection that is too large to look through counts as holding text. */
  private static boolean holdsText(Run run, @Nullable Object value, int[] allowance) {
    if (value instanceof byte[]
        || value instanceof char[]
        || value instanceof ByteBuffer
        || value instanceof String[]
        || value == Intake.SECRET
        || --allowance[0] < 0) {
      return true;
    }
    Kind kind = run.kind(value);
    if (value instanceof MapEntry entry) {
      return holdsText(run, entry.value(), allowance);
    } else if (value != null && kind.isComposite()) {
      return isSecretWhole(run.model(value));
    } else if (kind == Kind.MAP && value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        boolean pointer = entry.getKey() instanceof String key && SecretNames.isPointer(key);
        if (!pointer && holdsText(run, run.enter(entry.getValue()), allowance)) {
          return true;
        }
      }
    } else if (kind == Kind.LIST) {
      for (Object element : elementsOf(value)) {
        if (element instanceof Byte || holdsText(run, run.enter(element), allowance)) {
          return true;
        }
      }
    }
    return kind == Kind.STRING || kind == Kind.SCALAR;
  }

  /**
   * Whether an object under a secret's name is the secret. One with a secret member of its own, as
   * credentials have their password, is open apart from that member.
   */
  private static boolean isSecretWhole(TypeModel model) {
    boolean text = false;
    for (Member member : model.members().all()) {
      boolean mayBeText = member.mayHoldText();
      if (member.has(Member.Trait.SECRET) || (mayBeText && member.namesItsSecret())) {
        return false;
      }
      text |= mayBeText && !SecretNames.isPointer(member.name());
    }
    return text;
  }

  /** A one-shot iterable would be used up, so it counts as text and as no arguments. */
  private static Iterable<?> elementsOf(@Nullable Object list) {
    if (list instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (list instanceof Collection<?> all) {
      return all;
    }
    return list instanceof Iterable ? List.of("") : List.of();
  }
}
