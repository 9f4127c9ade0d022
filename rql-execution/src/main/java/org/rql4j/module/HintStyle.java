package org.rql4j.module;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What hints may assume about the caller.
 *
 * @param schemaTool the name of the tool that lists types, if it has one
 * @param mutationTool the name of the tool that runs {@code set} and {@code call}, if it has one
 * @param budgetsAdjustable whether callers can pass budgets
 * @param limitArgument the name by which callers raise the target limit, if not as a budget
 * @param finder an example of finding an object by name, such as {@code shop.find("name")}
 * @param knownMembers names that count as known although no known type has them
 */
public record HintStyle(
    @Nullable String schemaTool,
    @Nullable String mutationTool,
    boolean budgetsAdjustable,
    @Nullable String limitArgument,
    @Nullable String finder,
    @Nullable Predicate<String> knownMembers) {
  /** For host code that calls the engine itself. */
  public static HintStyle defaults() {
    return new HintStyle(null, null, true, null, null, null);
  }

  /** A copy for callers that use these tools and cannot pass budgets. */
  public HintStyle forTools(String schemaTool, @Nullable String mutationTool) {
    return new HintStyle(schemaTool, mutationTool, false, limitArgument, finder, knownMembers);
  }

  /**
   * Whether tests that can never hold get a warning, such as one for a misspelt enum entry. The
   * protocol has none for them, so they are only for callers who have a {@link #schemaTool}.
   */
  public boolean explainsSilence() {
    return schemaTool != null;
  }

  /** A copy with this {@link #limitArgument}; empty for none. */
  public HintStyle withLimitArgument(String name) {
    return new HintStyle(schemaTool, mutationTool, budgetsAdjustable, name, finder, knownMembers);
  }

  /** A copy with this {@link #finder}. */
  public HintStyle withFinder(String example) {
    return new HintStyle(
        schemaTool, mutationTool, budgetsAdjustable, limitArgument, example, knownMembers);
  }

  /** A copy with these {@link #knownMembers}. */
  public HintStyle withKnownMembers(Predicate<String> names) {
    return new HintStyle(schemaTool, mutationTool, budgetsAdjustable, limitArgument, finder, names);
  }
}
