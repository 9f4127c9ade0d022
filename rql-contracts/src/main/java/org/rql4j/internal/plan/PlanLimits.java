package org.rql4j.internal.plan;

import java.math.BigDecimal;

/** The bounds on query text and plans, and the check that a plan keeps them. */
public final class PlanLimits {
  /** The most characters in the query text of one request. */
  public static final int MAX_TEXT_LENGTH = 100_000;

  /** The most significant digits in a number. */
  public static final int MAX_DIGITS = 1_000;

  /** The greatest magnitude of a number's exponent in scientific notation. */
  public static final int MAX_EXPONENT = 1_000;

  /** The most stages in a statement, with those of its subqueries. */
  public static final int MAX_STAGES = 200;

  /** The most subqueries inside one another. */
  public static final int MAX_SUBQUERY_DEPTH = 8;

  /**
   * The greatest depth of an expression: room for the 1,000 operators of query text in one chain,
   * inside its 100 levels of brackets. Code that recurses this deep, such as a record's {@code
   * equals}, can exhaust a 1 MB stack.
   */
  public static final int MAX_DEPTH = 1_500;

  /**
   * The greatest depth when a chain counts as one level: of arithmetic, of {@code and}, of {@code
   * or} or of conditionals. The engine loops over those and recurses over the rest, such as each
   * call of {@code a.f().g()}. This many levels fit in a stack of 512 KB.
   */
  public static final int MAX_NESTING = 250;

  /** The most expression nodes and path segments in a plan. */
  public static final int MAX_NODES = 2 * MAX_TEXT_LENGTH;

  /** The most characters in all the names, strings and numbers of a plan. */
  static final int MAX_CHARACTERS = 10 * MAX_TEXT_LENGTH;

  private static final int LARGEST_DOUBLE_EXPONENT = 308;

  private PlanLimits() {}

  /**
   * Checks that a plan is well formed and within the limits, in one pass over it.
   *
   * @throws org.rql4j.result.RqlException with {@code arity} for an operator with too few or too
   *     many operands, {@code unknown-stage} for an extension without a dotted name, otherwise
   *     {@code invalid-plan}
   */
  public static void check(Plan plan) {
    new PlanChecker(true).check(plan);
  }

  /** As {@link #check(Plan)}, and the plan may hold only the forms of this version. */
  public static void check(Plan plan, String version) {
    new PlanChecker(version.equals(Plan.EXTENDED_VERSION)).check(plan);
  }

  /** Whether a number can be a literal: within the limits, and finite as a {@code double}. */
  public static boolean admits(BigDecimal number) {
    // Counting the digits of a huge number is slow; counting its bits is not.
    if (number.unscaledValue().bitLength() > 4 * MAX_DIGITS || number.precision() > MAX_DIGITS) {
      return false;
    }
    long exponent = (long) number.precision() - number.scale() - 1;
    return Math.abs(exponent) <= MAX_EXPONENT
        && (exponent < LARGEST_DOUBLE_EXPONENT || Double.isFinite(number.doubleValue()));
  }
}
