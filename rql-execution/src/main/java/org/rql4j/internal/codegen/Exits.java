package org.rql4j.internal.codegen;

import org.objectweb.asm.Label;

/** Where a condition goes on for each of the three truths. */
record Exits(Label yes, Label no, Label unknown) {
  Exits() {
    this(new Label(), new Label(), new Label());
  }

  /** Exits for which only true passes. */
  static Exits passOr(Label passed, Label otherwise) {
    return new Exits(passed, otherwise, otherwise);
  }

  Exits negated() {
    return new Exits(no, yes, unknown);
  }
}
