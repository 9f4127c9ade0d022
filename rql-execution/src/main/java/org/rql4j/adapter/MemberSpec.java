package org.rql4j.adapter;

import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** Refines one member of a {@link MemberTable}. */
public interface MemberSpec<T, V> {
  /** One line about the member, for schemas. */
  MemberSpec<T, V> describe(String description);

  /** Makes the member writable. The value has been converted to the member's type. */
  MemberSpec<T, V> setter(BiConsumer<T, V> setter);

  /**
   * Makes a member of a mutable struct writable. The setter edits a copy of the struct, which the
   * engine then stores back through its owner.
   */
  MemberSpec<T, V> setterOnCopy(BiConsumer<T, V> setter);

  /** Refuses, with this reason and before anything is written, values that fail the test. */
  MemberSpec<T, V> require(BiPredicate<T, V> valid, String reason);

  /**
   * Replaces the setter in rollback and undo, for a member whose getter does not show its whole
   * state. {@code snapshot} runs before a write, and returns what puts that state back.
   */
  MemberSpec<T, V> restore(Function<T, Runnable> snapshot);

  /**
   * Marks a value that changes by itself, as a falling body's position does. While an owner passes
   * the test, undo and redo put the value back even if it has changed since.
   */
  MemberSpec<T, V> driftsIf(Predicate<T> drifting);

  /**
   * For a member whose getter would fetch its value. While an owner fails the test, the member
   * reads as not loaded, its getter does not run, and it cannot be set.
   */
  MemberSpec<T, V> loadedIf(Predicate<T> loaded);

  /** Makes {@code has} false while the member is null, as for a field that has not been set. */
  MemberSpec<T, V> optional();

  /** Lets {@code recurse} follow an added member without naming it. */
  MemberSpec<T, V> owning();
}
