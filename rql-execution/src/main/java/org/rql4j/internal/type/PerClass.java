package org.rql4j.internal.type;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A cache by class that keeps no class loader alive, neither the host's nor this library's. Its
 * values refer to both, so each is stored with whichever of the two goes first.
 */
public abstract class PerClass<V> {
  /** How the life of a class relates to that of this library. */
  public enum Lifetime {
    /** It lives at least as long. */
    LASTING,

    /** Its loader descends from this library's, which it therefore keeps alive anyway. */
    SHORTER,

    /** Either may go first, so neither may hold what refers to the other. */
    UNRELATED
  }

  private final Map<Class<?>, V> lasting = new ConcurrentHashMap<>();

  /** Holds a value of a shorter life as it is, and an unrelated one weakly. */
  private final ClassValue<Object> inClass =
      new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> type) {
          return lifetimeOf(type) == Lifetime.SHORTER
              ? compute(type)
              : new AtomicReference<Reference<V>>();
        }
      };

  /** Makes the value, which must not refer to this cache. It may run more than once. */
  protected abstract V compute(Class<?> type);

  @SuppressWarnings("unchecked") // Nothing else is stored in a class.
  public final V get(Class<?> type) {
    V known = lasting.get(type);
    if (known != null) {
      return known;
    } else if (lifetimeOf(type) == Lifetime.LASTING) {
      V made = compute(type);
      return Objects.requireNonNullElse(lasting.putIfAbsent(type, made), made);
    }
    Object stored = inClass.get(type);
    return stored instanceof AtomicReference<?> slot
        ? weaklyHeld(type, (AtomicReference<@Nullable Reference<V>>) slot)
        : (V) stored;
  }

  /** While any thread uses the value, all get that same one. */
  private V weaklyHeld(Class<?> type, AtomicReference<@Nullable Reference<V>> slot) {
    while (true) {
      Reference<V> held = slot.get();
      V value = held == null ? null : held.get();
      if (value != null) {
        return value;
      }
      V made = compute(type);
      if (slot.compareAndSet(held, new WeakReference<>(made))) {
        return made;
      }
    }
  }

  public static Lifetime lifetimeOf(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    ClassLoader own = PerClass.class.getClassLoader();
    boolean goesAlone = type.isHidden() && !type.isSynthetic();
    if (!goesAlone
        && (descends(own, loader) || descends(ClassLoader.getSystemClassLoader(), loader))) {
      return Lifetime.LASTING;
    }
    return descends(loader, own) || descends(ClassLoader.getSystemClassLoader(), own)
        ? Lifetime.SHORTER
        : Lifetime.UNRELATED;
  }

  /** Whether the loader is the other one, or has it among its parents. */
  private static boolean descends(@Nullable ClassLoader loader, @Nullable ClassLoader ancestor) {
    for (ClassLoader each = loader; each != null; each = each.getParent()) {
      if (each == ancestor) {
        return true;
      }
    }
    return ancestor == null;
  }
}
