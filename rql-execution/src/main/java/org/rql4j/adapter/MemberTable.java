package org.rql4j.adapter;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The members and methods of one type, while an adapter edits them. An edit that names a member
 * which does not exist is a configuration mistake, reported with the adapter and the name.
 *
 * <p>The table and the specs that it gives are valid only during {@link TypeAdapter#members}. The
 * getters, setters and tests handed to them are kept, and must be thread-safe.
 */
public interface MemberTable<T> {
  /** The runtime type being described: the adapter's target or a subtype. */
  Class<?> type();

  /** Whether the type has this member so far, as when a subclass declares it itself. */
  boolean has(String name);

  /**
   * Adds a member, in place of any of that name. {@code recurse} follows it only if the query names
   * it.
   */
  <V> MemberSpec<T, V> add(String name, Class<V> type, Function<T, ? extends @Nullable V> getter);

  /** Adds a member of a generic type. */
  <V> MemberSpec<T, V> add(String name, TypeRef<V> type, Function<T, ? extends @Nullable V> getter);

  /** Gives an existing member a validator, a setter or a description. */
  <V> MemberSpec<T, V> edit(String name, Class<V> type);

  /** Adds a member that reads as a map with string keys. By default it gains no entries. */
  <V> MapSpec<T, V> addMap(
      String name,
      Class<V> valueType,
      Function<T, ? extends Collection<String>> keys,
      BiFunction<T, String, ? extends @Nullable V> getter);

  /** Removes members, for reads and writes alike. */
  MemberTable<T> hide(String... names);

  /** Removes the members whose name and declared type match. */
  MemberTable<T> hideIf(BiPredicate<String, Class<?>> nameAndType);

  /**
   * Removes the members that are read only when a query names them. Unless an adapter has changed
   * that, they are the getters without a field.
   */
  MemberTable<T> hideExplicitOnly();

  /** Removes every member but these. */
  MemberTable<T> only(String... names);

  /** Opens public getters, accessors or fields that the policy keeps closed, such as the JDK's. */
  MemberTable<T> expose(String... names);

  /** Opens non-public fields. They can be set unless they are final. */
  MemberTable<T> include(Predicate<Field> fields);

  /** Forbids {@code set} on members. */
  MemberTable<T> readOnly(String... names);

  /**
   * Marks members as not owning their value: {@code recurse} follows them only if the query names
   * them.
   */
  MemberTable<T> reference(String... names);

  /**
   * Marks members that are read only when a query names them, because they are costly or have
   * effects.
   */
  MemberTable<T> explicitOnly(String... names);

  /**
   * Marks members as safe to read when no query names them, although their getter has no field
   * behind it.
   */
  MemberTable<T> implicit(String... names);

  /** Marks members whose getter returns a copy, so a write inside it is stored back. */
  MemberTable<T> copyOnRead(String... names);

  /** Masks members, whatever their names are. */
  MemberTable<T> secret(String... names);

  /** Shows members that would be masked because of their name. */
  MemberTable<T> reveal(String... names);

  /** Chooses the member that gives {@code $ref} its id. */
  MemberTable<T> identity(String name);

  /** Chooses the member that names the object in summaries. */
  MemberTable<T> display(String name);

  /** Adds a method without parameters or result, for {@code call}. */
  MethodSpec<T> method(String name, Consumer<T> body);

  /** Adds a method for {@code call}, in place of any with that name and number of parameters. */
  MethodSpec<T> method(String name, Class<?> resultType, MethodSpec.Body<T> body);

  /** Allows {@code call} on the type's own public methods of these names, all overloads. */
  MemberTable<T> allowMethods(String... names);

  /** Withdraws methods that an annotation or a less specific adapter allowed or added. */
  MemberTable<T> hideMethods(String... names);
}
