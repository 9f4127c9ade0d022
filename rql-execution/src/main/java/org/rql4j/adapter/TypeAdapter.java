package org.rql4j.adapter;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Operator;

/**
 * Changes how one family of types is read, shown, compared and written.
 *
 * <p>Every capability is optional. A null answer passes the question to the next adapter that
 * applies, and finally to the built-in rule. Adapters are asked most specific first: the class
 * chain upward from the runtime type, then interfaces, then {@code Object}. They must be
 * thread-safe.
 *
 * <p>Values that come from a query are null, {@link Boolean}, {@link String}, {@link Number},
 * {@link List}, a {@link Map} with string keys for an object literal, or the host's own objects.
 */
public abstract class TypeAdapter<T> {
  private final Type target;

  /** Adapts a class and its subclasses, an interface, or a whole generic family. */
  protected TypeAdapter(Class<? super T> type) {
    this.target = type;
  }

  /** Adapts only those classes of a generic family that bind its arguments as {@code type} does. */
  protected TypeAdapter(TypeRef<T> type) {
    this.target = type.type();
  }

  /** The type that is adapted. */
  public final Type target() {
    return target;
  }

  /** Among equally specific adapters the higher priority is asked first, then the earlier one. */
  public int priority() {
    return 0;
  }

  /**
   * Edits the members and methods of one runtime type. Less specific adapters have edited first.
   */
  public void members(MemberTable<T> members) {}

  /**
   * Why this type has no such member and what would show it, as a hint for a query that names it.
   */
  public @Nullable String explainMissing(Class<?> type, String member) {
    return null;
  }

  /** What sort of value this is, where the built-in rule would judge otherwise. */
  public @Nullable Nature nature() {
    return null;
  }

  /** One line about the type, for schemas. */
  public @Nullable String description() {
    return null;
  }

  /**
   * A JSON Schema of the literals that {@link #coerce} accepts, as plain maps, lists and scalars.
   */
  public @Nullable Map<String, ?> literalSchema() {
    return null;
  }

  /** The stable id that follows {@code #} in a reference: a number or a text. */
  public @Nullable Object id(T value) {
    return null;
  }

  /** Finds the object for a reference, so that the engine need not search the sources for it. */
  public @Nullable T resolve(String typeName, String id) {
    return null;
  }

  /** Whether the object still exists. One that does not reads as null. */
  public @Nullable Boolean isAlive(T value) {
    return null;
  }

  /**
   * False if reading the value would fetch it. The engine then leaves it alone, and a query sees an
   * error value.
   */
  public boolean isLoaded(T value) {
    return true;
  }

  /**
   * The object behind a proxy. Queries read that object; setters and calls go through the proxy.
   */
  public @Nullable Object proxyTarget(T proxy) {
    return null;
  }

  /** The value to show in results: a text, a number, or lists and maps of anything. */
  public @Nullable Object encode(T value, Kernel kernel) {
    return null;
  }

  /**
   * Converts a query's value to {@code type}. It also runs to choose among overloads, so it must
   * change nothing.
   */
  public Coerced<T> coerce(Object value, Type type, Kernel kernel) {
    return Coerced.declined();
  }

  /** Whether the value equals {@code other}, which may be of any type. */
  public @Nullable Boolean equal(T value, Object other, Kernel kernel) {
    return null;
  }

  /** Orders the value against {@code other}, which may be of any type, as a comparator does. */
  public @Nullable Integer compare(T value, Object other, Kernel kernel) {
    return null;
  }

  /**
   * The value's key in {@code group-by}, {@code distinct} and joins. Two values belong together
   * exactly if their keys are equal.
   */
  public @Nullable Object key(T value) {
    return null;
  }

  /**
   * The result of {@code + - * / %}, where at least one side has the adapted type. It also serves
   * {@code sum}, which adds, {@code avg}, which then divides by a number, and negation, which
   * multiplies by -1.
   *
   * @throws IllegalArgumentException to refuse the operands, with a message that says why
   */
  public @Nullable Object calculate(Object left, Operator operator, Object right) {
    return null;
  }

  /** The components of a struct that takes part in arithmetic, such as a vector or a colour. */
  public double @Nullable [] components(T value) {
    return null;
  }

  /** The inverse of {@link #components}; null if these components make no such value. */
  public @Nullable T fromComponents(double[] components) {
    return null;
  }

  /** An independent copy of a mutable struct. Without one the engine copies member by member. */
  public @Nullable T copy(T value) {
    return null;
  }

  /** Whether and how an object literal may build this type. */
  public @Nullable LiteralKind literalKind() {
    return null;
  }

  /**
   * An empty instance for an object literal to fill. Dry runs make one too, so it must not be
   * attached to anything yet.
   *
   * @param outer the object that the instance is made for, if there is one
   */
  public @Nullable T create(Class<?> type, @Nullable Object outer) {
    return null;
  }
}
