package org.rql4j.access;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which classes show their members, and which values are masked. Immutable and thread-safe.
 *
 * <p>By default application classes are open, JDK classes and framework containers are opaque,
 * private fields are hidden, and secrets are masked. Adapters refine this type by type.
 */
public final class AccessPolicy {
  private static final AccessPolicy DEFAULTS =
      new AccessPolicy(List.of(), null, List.of(), null, true, false);

  private final List<String> packages;
  private final @Nullable Predicate<Field> included;
  private final List<String> secretNames;
  private final @Nullable BiPredicate<Class<?>, String> revealed;
  private final boolean masksSecrets;
  private final boolean directFields;

  private AccessPolicy(
      List<String> packages,
      @Nullable Predicate<Field> included,
      List<String> secretNames,
      @Nullable BiPredicate<Class<?>, String> revealed,
      boolean masksSecrets,
      boolean directFields) {
    this.packages = packages;
    this.included = included;
    this.secretNames = secretNames;
    this.revealed = revealed;
    this.masksSecrets = masksSecrets;
    this.directFields = directFields;
  }

  /** The default policy. */
  public static AccessPolicy defaults() {
    return DEFAULTS;
  }

  /** The default policy, narrowed to classes in these packages and their subpackages. */
  public static AccessPolicy packages(String first, String... more) {
    var packages = new ArrayList<>(List.of(more));
    packages.add(first);
    return new AccessPolicy(List.copyOf(packages), null, List.of(), null, true, false);
  }

  /** A copy that also makes the matching non-public fields of open classes members. */
  public AccessPolicy includeFields(Predicate<Field> fields) {
    Predicate<Field> all = included == null ? fields : included.or(fields);
    return new AccessPolicy(packages, all, secretNames, revealed, masksSecrets, directFields);
  }

  /**
   * A copy that looks at open classes as a debugger does. Every field is a member, and is read and
   * written directly. A getter is a member only where no field has its name, runs only when a query
   * names it, and cannot be set. Instances of a class that defines {@code equals} are equal if
   * their fields are, and {@code compareTo} is not used.
   */
  public AccessPolicy directFields() {
    return new AccessPolicy(packages, included, secretNames, revealed, masksSecrets, true);
  }

  /**
   * A copy that also masks members and map keys whose names have one of these endings, in any
   * naming style.
   */
  public AccessPolicy maskNames(String... endings) {
    var all = new ArrayList<>(secretNames);
    all.addAll(List.of(endings));
    return new AccessPolicy(
        packages, included, List.copyOf(all), revealed, masksSecrets, directFields);
  }

  /** A copy that shows one member of a type and its subtypes, although its name says "secret". */
  public AccessPolicy reveal(Class<?> type, String member) {
    BiPredicate<Class<?>, String> one =
        (owner, name) -> type.isAssignableFrom(owner) && name.equals(member);
    return new AccessPolicy(
        packages,
        included,
        secretNames,
        revealed == null ? one : revealed.or(one),
        masksSecrets,
        directFields);
  }

  /** A copy that masks nothing. */
  public AccessPolicy revealAllSecrets() {
    return new AccessPolicy(packages, included, secretNames, revealed, false, directFields);
  }

  /** Whether the class lies in the packages that this policy is narrowed to, if it is narrowed. */
  public boolean admits(Class<?> type) {
    for (String name : packages) {
      if (type.getName().startsWith(name + ".")) {
        return true;
      }
    }
    return packages.isEmpty();
  }

  /** Whether a non-public field is a member. */
  public boolean includes(Field field) {
    return included != null && included.test(field);
  }

  /** See {@link #directFields}. */
  public boolean usesDirectFields() {
    return directFields;
  }

  /** Whether a member has been released from masking. */
  public boolean reveals(Class<?> type, String member) {
    return revealed != null && revealed.test(type, member);
  }

  /** Whether anything is masked. */
  public boolean masksSecrets() {
    return masksSecrets;
  }

  /** The endings added by {@link #maskNames}. */
  public List<String> maskedNames() {
    return secretNames;
  }
}
