package org.rql4j.conformance;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** An answer other than the one that a case expects. */
final class Mismatch extends AssertionError {
  private static final long serialVersionUID = 1;

  Mismatch(String subject, Object expected, Object actual) {
    super(
        subject + "\n" + labelled("expected: ", expected) + "\n" + labelled("actual:   ", actual));
  }

  private Mismatch(String message) {
    super(message);
  }

  static Mismatch all(List<Mismatch> mismatches) {
    return new Mismatch(mismatches.stream().map(Mismatch::getMessage).collect(joining("\n")));
  }

  private static String labelled(String label, Object value) {
    return label + value.toString().replace("\n", "\n" + " ".repeat(label.length()));
  }
}
