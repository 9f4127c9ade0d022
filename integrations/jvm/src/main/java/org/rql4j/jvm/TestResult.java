package org.rql4j.jvm;

import org.jspecify.annotations.Nullable;

/** The outcome of a test, or of one invocation of a parameterized test. */
record TestResult(
    TestCase test, String name, Status status, long millis, @Nullable String message) {
  /** From best to worst. */
  enum Status {
    SKIPPED,
    PASSED,
    FAILED
  }
}
