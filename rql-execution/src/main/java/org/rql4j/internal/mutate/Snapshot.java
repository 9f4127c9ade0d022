package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.coerce.CollectionKinds;
import org.rql4j.internal.coerce.Copies;
import org.rql4j.internal.data.Json;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Setter;
import org.rql4j.internal.value.Lists;

/**
 * A value that may have to be put back. A setter may empty or overwrite the very list or struct
 * that its getter gave, so the instance alone would not do.
 *
 * @param copy its state at the time; the instance itself if that cannot change
 * @param reusable false if the instance is a getter's view or copy, which must not be stored
 */
record Snapshot(
    @Nullable Object raw, @Nullable Object copy, @Nullable Object fingerprint, boolean reusable) {

  static Snapshot of(Run run, SlotPath location, @Nullable Object raw) throws Throwable {
    boolean anew = location.givesAnew(run, raw);
    boolean view = raw != null && isView(run, location, raw, anew);
    Object copy = Copies.of(run, view ? modifiable(run, requireNonNull(raw)) : raw);
    return new Snapshot(raw, copy, Fingerprint.of(run, raw, anew), !anew && !view);
  }

  /** Whether the getter guards a collection of its owner's, which the owner may want to change. */
  private static boolean isView(Run run, SlotPath location, Object raw, boolean anew) {
    if (!(location.slot instanceof MemberSlot slot)
        || !run.kind(raw).isCollection()
        || !CollectionKinds.isUnmodifiable(raw)) {
      return false;
    }
    // List.copyOf gives the same instance for every empty list.
    Setter setter = slot.member.setter();
    return anew
        || (setter != null && !(setter.via() instanceof Field) && Lists.knownSize(run, raw) == 0);
  }

  private static Object modifiable(Run run, Object view) {
    if (view instanceof Set<?> set) {
      return view instanceof SortedSet<?> sorted ? new TreeSet<>(sorted) : new LinkedHashSet<>(set);
    }
    return Copies.editable(run, view);
  }

  /** The value whose kind a replacement should keep. */
  @Nullable Object model() {
    return reusable ? raw : copy;
  }

  /** Whether the instance can change, and is still as it was. */
  boolean isIntact(Run run) {
    return raw != copy && reusable && Objects.equals(fingerprint, Fingerprint.of(run, raw, false));
  }

  /** What to hand to a slot that takes {@code type}. */
  @Nullable Object restorable(Run run, Type type) {
    Object value = raw == copy || isIntact(run) ? raw : Copies.of(run, copy);
    Class<?> taken = Generics.boxed(Generics.raw(type));
    if (value == null || value == Slot.ABSENT || taken.isInstance(value) || type == Json.class) {
      return value;
    }
    // The setter takes something other than the getter gives.
    WrapperAdapter<Object> wrapper = run.model(value).wrapper();
    return wrapper != null ? wrapper.content(value) : Copies.repacked(run, value, type, raw);
  }
}
