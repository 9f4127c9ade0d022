package org.rql4j.change;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.options.Budget;

/**
 * The limits and hooks of {@code set} and {@code call}. Immutable; start from {@link #defaults()}.
 *
 * <p>Adding a hook keeps the earlier ones, and they run in the order in which they were added. They
 * run on the thread that makes the change, while no other hook runs and no other change begins, and
 * never for a statement without targets.
 */
public final class ChangePolicy {
  private static final ChangePolicy DEFAULTS = new ChangePolicy(new Settings());

  private final Settings settings;

  private ChangePolicy(Settings settings) {
    this.settings = settings;
  }

  /**
   * The default policy: 20 targets, or up to 1,000 if a request asks for more, 100 steps of undo,
   * and no hooks.
   */
  public static ChangePolicy defaults() {
    return DEFAULTS;
  }

  /** A copy with this limit for requests that set none. The ceiling rises to it if need be. */
  public ChangePolicy withTargetLimit(int limit) {
    return withTargetLimit(limit, Math.max(limit, settings.targetCeiling));
  }

  /** A copy with this limit for requests that set none, and the most that a request may ask for. */
  public ChangePolicy withTargetLimit(int limit, int ceiling) {
    if (limit < 1 || limit > ceiling) {
      throw new IllegalArgumentException(
          "the target limit must be from 1 to its ceiling of " + ceiling + ", but is " + limit);
    }
    return with(
        copy -> {
          copy.targetLimit = limit;
          copy.targetCeiling = ceiling;
        });
  }

  /** A copy that keeps up to this many steps for undo, as far as memory allows. 0 keeps none. */
  public ChangePolicy withHistorySize(int steps) {
    if (steps < 0) {
      throw new IllegalArgumentException("the history size must be 0 or more, but is " + steps);
    }
    return with(copy -> copy.historySize = steps);
  }

  /**
   * A copy that writes only the members, given by runtime type and declared name, that pass the
   * test. It also covers the members that a write is stored back through, or a literal fills.
   */
  public ChangePolicy withWritePolicy(BiPredicate<Class<?>, String> mayWrite) {
    return with(copy -> copy.writePolicies = plus(copy.writePolicies, mayWrite));
  }

  /** A copy with one more validator. */
  public ChangePolicy withValidator(BatchValidator validator) {
    return with(copy -> copy.validators = plus(copy.validators, validator));
  }

  /**
   * A copy with one more hook that runs before a statement's first write or call, and before undo
   * and redo. It refuses the changes, with {@code permission-denied}, by throwing.
   */
  public ChangePolicy withBeforeWrite(Consumer<ChangeBatch> hook) {
    return with(copy -> copy.beforeWrite = plus(copy.beforeWrite, hook));
  }

  /**
   * A copy with one more hook that learns, at the end of a request, which changes of each statement
   * remain. It learns of undo and redo too. A failed request has some too: its calls, the one that
   * {@linkplain Change.Call#thrown threw} included, and any assignment that could not be restored.
   * If the hook throws, the result gets a {@code hook-threw} warning.
   */
  public ChangePolicy withCommitted(Consumer<ChangeBatch> hook) {
    return with(copy -> copy.committed = plus(copy.committed, hook));
  }

  /**
   * A copy with one more hook that says what else an assignment does, such as changing an object
   * that others share. It gives null if there is nothing to say. The receipt of a {@code set}, also
   * that of a dry run or an undo, shows the notes in a column {@code note}.
   */
  public ChangePolicy withNotes(Function<Change.Assignment, @Nullable String> hook) {
    return with(copy -> copy.notes = plus(copy.notes, hook));
  }

  /** A copy with these hooks for texts and object literals, in place of any earlier ones. */
  public ChangePolicy withValueHooks(ValueHooks hooks) {
    return with(copy -> copy.valueHooks = hooks);
  }

  /** The most targets of a statement whose request sets no limit. */
  public int targetLimit() {
    return settings.targetLimit;
  }

  /** The highest limit that a request may set. */
  public int targetCeiling() {
    return settings.targetCeiling;
  }

  /** See {@link #withHistorySize}. */
  public int historySize() {
    return settings.historySize;
  }

  /** Whether every write policy allows the member to be written. */
  public boolean mayWrite(Class<?> type, String member) {
    for (BiPredicate<Class<?>, String> policy : settings.writePolicies) {
      if (!policy.test(type, member)) {
        return false;
      }
    }
    return true;
  }

  /** See {@link #withValidator}. */
  public List<BatchValidator> validators() {
    return settings.validators;
  }

  /** See {@link #withBeforeWrite}. */
  public List<Consumer<ChangeBatch>> beforeWrite() {
    return settings.beforeWrite;
  }

  /** See {@link #withCommitted}. */
  public List<Consumer<ChangeBatch>> committed() {
    return settings.committed;
  }

  /** See {@link #withNotes}. */
  public List<Function<Change.Assignment, @Nullable String>> notes() {
    return settings.notes;
  }

  /** See {@link #withValueHooks}. */
  public @Nullable ValueHooks valueHooks() {
    return settings.valueHooks;
  }

  private ChangePolicy with(Consumer<Settings> edit) {
    Settings copy = settings.copy();
    edit.accept(copy);
    return new ChangePolicy(copy);
  }

  private static <T> List<T> plus(List<T> earlier, T added) {
    var all = new ArrayList<>(earlier);
    all.add(added);
    return List.copyOf(all);
  }

  /** Edited only before a policy takes it. */
  private static final class Settings implements Cloneable {
    int targetLimit = (int) Budget.MAX_MUTATION_TARGETS.defaultValue();
    int targetCeiling = 1000;
    int historySize = 100;

    List<BiPredicate<Class<?>, String>> writePolicies = List.of();
    List<BatchValidator> validators = List.of();
    List<Consumer<ChangeBatch>> beforeWrite = List.of();
    List<Consumer<ChangeBatch>> committed = List.of();
    List<Function<Change.Assignment, @Nullable String>> notes = List.of();
    @Nullable ValueHooks valueHooks;

    Settings copy() {
      try {
        return (Settings) clone();
      } catch (CloneNotSupportedException impossible) {
        throw new AssertionError(impossible);
      }
    }
  }
}
