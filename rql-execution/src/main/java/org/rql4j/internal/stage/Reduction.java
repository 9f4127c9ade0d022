package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.encode.Encoder;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;

/** A last stage that turns its items into one value. */
public abstract class Reduction extends Terminal {
  final Run run;
  final Stage stage;

  Reduction(Run run, Stage stage) {
    this.run = run;
    this.stage = stage;
  }

  /** The value, once the stream has ended. */
  abstract @Nullable Object value();

  /** Forgets the items so far, as a subquery runs again. */
  abstract void reset();

  @Override
  public Payload payload() {
    Object result = value();
    try {
      return new Payload.Scalar(new Encoder(run).encode(result));
    } catch (Encoder.Overflow tooLarge) {
      long budget = run.limit(Budget.MAX_OUTPUT_BYTES);
      run.warn(
          Code.OUTPUT_TRUNCATED,
          "the value is larger than " + budget + " bytes (maxOutputBytes)",
          "aggregate a part of it, such as substring(x, 0, 100)",
          stage);
      return new Payload.Scalar("…");
    }
  }
}
