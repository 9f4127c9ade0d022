package org.rql4j.conformance;

import org.jspecify.annotations.Nullable;

/** One case. With JUnit it becomes {@code dynamicTest(check.name(), check::verify)}. */
public final class Check {
  private final String name;
  private final Runnable test;
  private final @Nullable String knownDifference;

  Check(String name, Runnable test, @Nullable String knownDifference) {
    this.name = name;
    this.test = test;
    this.knownDifference = knownDifference;
  }

  /** The case's file, line and name. */
  public String name() {
    return name;
  }

  /** Why the case is meant to fail, if {@code known-differences.json} lists it. */
  @Nullable String knownDifference() {
    return knownDifference;
  }

  /**
   * Runs the case on new objects and a new engine.
   *
   * @throws AssertionError if it is malformed or fails, or is a known difference and passes
   */
  public void verify() {
    try {
      test.run();
    } catch (Mismatch mismatch) {
      if (knownDifference == null) {
        throw mismatch;
      }
      return;
    } catch (RuntimeException e) {
      throw new AssertionError("cannot run the case: " + e.getMessage(), e);
    }
    if (knownDifference != null) {
      throw new AssertionError("it passes, but known-differences.json lists it");
    }
  }
}
