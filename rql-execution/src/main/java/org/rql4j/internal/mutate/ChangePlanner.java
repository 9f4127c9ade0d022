package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.stage.Terminal;

/**
 * Binds the {@code set} or {@code call} of one statement, and gives the changes that it planned.
 */
public final class ChangePlanner implements Pipeline.ChangeBinder {
  private final CopyCheck copies;
  private @Nullable ChangeStage bound;

  public ChangePlanner(Plan plan, Rereading rereading) {
    this.copies = new CopyCheck(plan, rereading);
  }

  @Override
  public Terminal bind(Pipeline pipeline, Stage stage) {
    bound =
        stage instanceof Stage.Invoke invoke
            ? CallStage.bind(pipeline, invoke, copies)
            : new SetStage(pipeline, (Stage.Assign) stage, copies);
    return bound;
  }

  /** The changes, once the pipeline has run without failure. */
  public Batch batch() {
    return requireNonNull(bound).batch();
  }
}
