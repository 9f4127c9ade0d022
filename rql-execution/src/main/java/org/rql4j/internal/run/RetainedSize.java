package org.rql4j.internal.run;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.type.TypeModels;

/**
 * Estimates the bytes that holding some values keeps alive. It reads fields and the JDK's own
 * collections, so it runs none of the host's code, and it judges a long collection by a sample.
 */
public final class RetainedSize {
  private static final String ENGINE = RetainedSize.class.getPackageName().replaceFirst("run$", "");

  private static final int SAMPLE = 32;
  private static final int SHORT_TEXT = 100;
  private static final int MAX_VISITS = 20_000;
  private static final int MAX_DEPTH = 24;

  /** What lies further from a value than this many of the host's objects is often shared. */
  private static final int MAX_HOPS = 3;

  /**
   * The charge for what lies too deep or cannot be read. It bounds the number of such steps, and
   * has them dropped when the heap fills up.
   */
  private static final long UNSEEN_BYTES = Math.min(2 << 20, SharedMemory.LIMIT / 32);

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(8));
  private final List<Object> owners = new ArrayList<>(0);
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private boolean incomplete;
  private int visits;
  private long total;

  public long total() {
    return total + (incomplete ? UNSEEN_BYTES : 0);
  }

  public void addBytes(long bytes) {
    total += bytes;
  }

  /** Leaves out an object that the host keeps alive anyway, and what its fields hold. */
  public void ignore(Object owner) {
    owners.add(owner);
  }

  /** Counts the fingerprint of a value in use, and leaves out from now on the objects in it. */
  public void addFingerprint(@Nullable Object fingerprint) {
    if (fingerprint instanceof Collection<?> parts) {
      total += shellOf(parts, parts);
      parts.forEach(this::addFingerprint);
    } else if (fingerprint instanceof Record instance) {
      total += 16;
      seen.addAll(fieldsOf(instance));
    } else if (fingerprint instanceof String) {
      seen.add(fingerprint);
    }
  }

  /** Counts a value with all that it holds. */
  public void add(@Nullable Object value) {
    total += sizeOf(value, 0, 0);
  }

  private long sizeOf(@Nullable Object value, int depth, int hops) {
    if (value == null || value instanceof Enum<?> || value instanceof Boolean) {
      return 0;
    } else if (value instanceof Number) {
      return 16;
    } else if (value instanceof String text && text.length() < SHORT_TEXT && depth == 0) {
      return 40 + 2L * text.length();
    }
    markOwners();
    if (!seen.add(value)) {
      return 0;
    } else if (value instanceof String || value instanceof StringBuilder) {
      return 40 + 2L * ((CharSequence) value).length();
    } else if (value instanceof Buffer buffer) {
      return buffer.capacity();
    } else if (value.getClass().isArray() && !(value instanceof Object[])) {
      return 16 + Array.getLength(value) * widthOf(value);
    }
    try {
      Collection<?> parts = partsOf(value);
      if (parts == null) {
        incomplete |= mayBeLarge(value);
        return 32;
      }
      int further = isOwn(value) ? hops : hops + 1;
      boolean descend = further <= MAX_HOPS && depth < MAX_DEPTH && ++visits < MAX_VISITS;
      incomplete |= !descend;
      return shellOf(value, parts) + (descend ? sampled(parts, value, depth + 1, further) : 0);
    } catch (RuntimeException changedMeanwhile) {
      return 32;
    }
  }

  private long sampled(Collection<?> parts, Object whole, int depth, int hops) {
    int size = parts.size();
    int count = isOwn(whole) ? Math.min(size, SAMPLE) : size;
    Iterator<?> inOrder = parts.iterator();
    long sum = 0;
    long largest = 0;
    for (int i = 0; i < count; i++) {
      Object part =
          parts instanceof List<?> list && parts instanceof RandomAccess
              ? list.get((int) ((long) i * size / count))
              : inOrder.next();
      long bytes = sizeOf(part, depth, hops);
      sum += bytes;
      largest = Math.max(largest, bytes);
    }
    // The largest may stand for something that all elements share, so it counts once.
    return count == size ? sum : sum + (sum - largest) / (count - 1) * (size - count);
  }

  /**
   * An old value often points back at its owner, or at a service or parent that the owner holds.
   */
  private void markOwners() {
    for (Object owner : owners) {
      if (seen.add(owner) && !isOwn(owner)) {
        seen.addAll(fieldsOf(owner));
      }
    }
    owners.clear();
  }

  /** Whether an object of the JDK's holds data, as a stream, an image or a wrapped list does. */
  private static boolean mayBeLarge(Object value) {
    String name = value.getClass().getName();
    return value instanceof Iterable<?>
        || value instanceof Map<?, ?>
        || value instanceof BitSet
        || Stream.of("java.lang.", "java.time.", "java.util.", "java.net.", ENGINE)
            .noneMatch(name::startsWith);
  }

  /** Whether it is the JDK's or the engine's, and so only a container of the host's objects. */
  private static boolean isOwn(Object value) {
    Class<?> type = value.getClass();
    return type.isArray() || TypeModels.isJdk(type) || type.getName().startsWith(ENGINE);
  }

  /** What a value points to; null if that cannot be told. */
  @SuppressWarnings("MixedMutabilityReturnType") // Nothing changes what it returns.
  private @Nullable Collection<?> partsOf(Object value) {
    String name = value.getClass().getName();
    if (value instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (!isOwn(value) || (value instanceof Record && name.startsWith(ENGINE))) {
      return fieldsOf(value);
    } else if (value instanceof Optional<?> optional) {
      return optional.stream().toList();
    } else if (value instanceof AtomicReference<?> reference) {
      return Collections.singletonList(reference.get());
    } else if (value instanceof ValueList list) {
      return list;
    } else if (!name.startsWith("java.util.")
        || name.startsWith("java.util.Collections$")
        || name.startsWith("java.util.Abstract")) {
      // A wrapper or view may lock, or lead to a collection of the host's that loads on demand.
      return null;
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return Arrays.asList(entry.getKey(), entry.getValue());
    }
    return value instanceof Map<?, ?> map
        ? map.entrySet()
        : value instanceof Collection<?> collection ? collection : null;
  }

  private static long shellOf(Object value, Collection<?> parts) {
    if (value instanceof Map.Entry<?, ?>) {
      return 0;
    }
    boolean compact = parts instanceof RandomAccess;
    return (value instanceof Collection<?> || value instanceof Map<?, ?> ? 64 : 16)
        + (compact ? 6L : 48L) * parts.size();
  }

  private List<@Nullable Object> fieldsOf(Object value) {
    var values = new ArrayList<@Nullable Object>();
    for (Field field : fields.computeIfAbsent(value.getClass(), RetainedSize::instanceFields)) {
      try {
        values.add(!field.getType().isPrimitive() ? field.get(value) : null);
      } catch (IllegalAccessException madeAccessible) {
        throw new AssertionError(madeAccessible);
      }
    }
    return values;
  }

  private static List<Field> instanceFields(Class<?> own) {
    var all = new ArrayList<Field>();
    try {
      for (Class<?> type = own;
          type != null && !TypeModels.isJdk(type);
          type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            all.add(field);
          }
        }
      }
    } catch (LinkageError missingClass) {
      // The estimate goes without the rest.
    }
    return all;
  }

  private static long widthOf(Object array) {
    Class<?> type = array.getClass().getComponentType();
    if (type == byte.class || type == boolean.class) {
      return 1;
    }
    return type == long.class || type == double.class
        ? 8
        : type == int.class || type == float.class ? 4 : 2;
  }
}
