package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.hint.Typos;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.stage.Terminal;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/**
 * The last stage of a mutation. It only plans: the changes are made once the pipeline has ended.
 */
abstract class ChangeStage extends Terminal {
  final Pipeline pipeline;
  final Run run;
  final Targets targets;
  private @Nullable Batch batch;

  ChangeStage(Pipeline pipeline, Stage stage) {
    this.pipeline = pipeline;
    this.run = pipeline.binder().run();
    this.targets = new Targets(run, pipeline.binder().beginStage(StageInput.Role.CHANGE), stage);
  }

  /** What the limit counts, in the plural. */
  abstract String noun();

  abstract Batch plan(List<Targets.Target> all);

  @Override
  public void end() {
    List<Targets.Target> all = targets.finish(noun());
    // The values are evaluated as they are planned, and may hold the mistake.
    batch = plan(all);
    Diagnostic typo =
        new Typos(run, pipeline.binder().uses(), pipeline.nameChecks())
            .first(pipeline.plan().stages(), !all.isEmpty());
    if (typo != null) {
      throw new RqlException(
          Batch.extended(
              typo, (all.isEmpty() ? "nothing matched, so " : "") + "nothing was changed"));
    }
  }

  /** Stands in until the receipt is known. */
  @Override
  public Payload payload() {
    return new Payload.Scalar(null);
  }

  Batch batch() {
    return requireNonNull(batch);
  }
}
