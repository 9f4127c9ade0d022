package org.rql4j.adapter;

import java.lang.reflect.Type;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/** Refines a map that an adapter has added. */
public interface MapSpec<T, V> {
  /** One line about the map, for schemas. */
  MapSpec<T, V> describe(String description);

  /** Lets a query name an entry as a member of the owner, where the owner has no such member. */
  MapSpec<T, V> asMembers();

  /** Makes the entries writable. */
  MapSpec<T, V> setter(EntrySetter<T, V> setter);

  /** Refuses, with this reason and before anything is written, values that fail the test. */
  MapSpec<T, V> require(EntryTest<T, V> valid, String reason);

  /** Tests for a key faster than listing all of them. */
  MapSpec<T, V> hasKey(BiPredicate<T, String> hasKey);

  /** Lets {@code set} write keys that the map does not have yet. Their old value is null. */
  MapSpec<T, V> acceptNewKeys();

  /** Gives each entry its own type, to which a written value is converted. */
  MapSpec<T, V> entryType(BiFunction<T, String, Type> entryType);

  /** As {@link MemberSpec#restore}, for one entry. */
  MapSpec<T, V> restore(BiFunction<T, String, Runnable> snapshot);

  /** Writes one entry. */
  @FunctionalInterface
  interface EntrySetter<T, V> {
    /** Stores a value that has been converted to the entry's type. */
    void set(T owner, String key, V value);
  }

  /** Judges a value for one entry. */
  @FunctionalInterface
  interface EntryTest<T, V> {
    /** Whether the value may be stored. */
    boolean test(T owner, String key, V value);
  }
}
