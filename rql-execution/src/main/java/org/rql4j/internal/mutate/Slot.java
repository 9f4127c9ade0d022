package org.rql4j.internal.mutate;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.run.Run;

/** A place in a container that holds one value: a member, an element, an entry or a content. */
abstract class Slot {
  /** What a map holds under a key that it lacks. Putting it removes the entry. */
  static final Object ABSENT = Missing.NO_KEY;

  /** The host's value, neither unwrapped nor masked. */
  abstract @Nullable Object get(Run run, Object container) throws Throwable;

  abstract void put(Run run, Object container, @Nullable Object value) throws Throwable;

  /** What {@link #put} takes. */
  abstract Type type();

  /** Equal for two slots of one container that are the same place. */
  abstract Object key();

  /** The container in the value that the slot before this one holds. */
  @Nullable Object containerIn(Run run, @Nullable Object raw) {
    return run.enter(raw);
  }

  /** What a query sees of a value that is held here. */
  @Nullable Object see(Run run, @Nullable Object container, @Nullable Object raw) {
    return run.enter(raw);
  }

  boolean hasSecretName(Run run) {
    return false;
  }

  /** Why an adapter refuses a converted value; null if none does. */
  @Nullable String refusal(Object container, @Nullable Object value) {
    return null;
  }

  /** An adapter's own way to put back what is here now, if it has one. */
  @Nullable Runnable snapshot(Object container) {
    return null;
  }
}
