package org.rql4j.module;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells the engine what its callers can do, so that a hint proposes only that. Immutable; start
 * from {@link #defaults()}.
 */
public final class HintStyle {
  private static final HintStyle DEFAULTS = new HintStyle(new Settings());

  private final Settings settings;

  private HintStyle(Settings settings) {
    this.settings = settings;
  }

  /** The style for host code that calls the engine itself. */
  public static HintStyle defaults() {
    return DEFAULTS;
  }

  /**
   * A copy whose hints send the caller to this tool or command for a list of types. The engine then
   * also warns about a test that can never hold, such as one against a misspelt enum constant.
   */
  public HintStyle withSchemaTool(String value) {
    return with(copy -> copy.schemaTool = value);
  }

  /** A copy whose hints name this tool or command for {@code set} and {@code call}. */
  public HintStyle withMutationTool(String value) {
    return with(copy -> copy.mutationTool = value);
  }

  /** A copy for callers who can, or cannot, pass budgets. By default hints assume they can. */
  public HintStyle withBudgetsAdjustable(boolean value) {
    return with(copy -> copy.budgetsAdjustable = value);
  }

  /**
   * A copy whose hints name this argument, such as {@code --max-targets}, as the way to raise the
   * limit on the targets of a change. Null means that there is no such argument.
   */
  public HintStyle withLimitArgument(@Nullable String value) {
    return with(copy -> copy.limitArgument = value);
  }

  /**
   * A copy whose hints show this way to find an object by name, such as {@code shop.find("name")}.
   */
  public HintStyle withFinder(String value) {
    return with(copy -> copy.finder = value);
  }

  /**
   * A copy that does, or does not, look for the reason when a filter on text finds nothing, such as
   * a difference in letter case. That reads the items of the source again, so it is off by default.
   */
  public HintStyle withEmptyResultsExplained(boolean value) {
    return with(copy -> copy.explainsEmptyResults = value);
  }

  /** See {@link #withSchemaTool}. */
  public @Nullable String schemaTool() {
    return settings.schemaTool;
  }

  /** See {@link #withMutationTool}. */
  public @Nullable String mutationTool() {
    return settings.mutationTool;
  }

  /** See {@link #withBudgetsAdjustable}. */
  public boolean budgetsAdjustable() {
    return settings.budgetsAdjustable;
  }

  /** See {@link #withLimitArgument}. */
  public @Nullable String limitArgument() {
    return settings.limitArgument;
  }

  /** See {@link #withFinder}. */
  public @Nullable String finder() {
    return settings.finder;
  }

  /** See {@link #withEmptyResultsExplained}. */
  public boolean explainsEmptyResults() {
    return settings.explainsEmptyResults;
  }

  private HintStyle with(Consumer<Settings> edit) {
    Settings copy = settings.copy();
    edit.accept(copy);
    return new HintStyle(copy);
  }

  /** Edited only before a style takes it. */
  private static final class Settings implements Cloneable {
    @Nullable String schemaTool;
    @Nullable String mutationTool;
    boolean budgetsAdjustable = true;
    @Nullable String limitArgument;
    @Nullable String finder;
    boolean explainsEmptyResults;

    Settings copy() {
      try {
        return (Settings) clone();
      } catch (CloneNotSupportedException impossible) {
        throw new AssertionError(impossible);
      }
    }
  }
}
