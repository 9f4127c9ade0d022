package org.rql4j.internal.mutate;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.ConversionException;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.hint.NameChecks;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Words the errors of a {@code set} that cannot be planned. */
final class SetErrors {
  private final Pipeline pipeline;
  private final Run run;
  private final List<Targets.Target> all;

  SetErrors(Pipeline pipeline, List<Targets.Target> all) {
    this.pipeline = pipeline;
    this.run = pipeline.binder().run();
    this.all = all;
  }

  /** The error for what planning an assignment threw, on a target that may have no name. */
  RqlException of(Throwable thrown, Stage.Assignment assignment, @Nullable String target) {
    if (thrown instanceof RqlException own) {
      return own;
    } else if (thrown instanceof VirtualMachineError exhausted) {
      throw exhausted;
    }
    String path = Unparser.of(assignment.target());
    String start =
        "cannot set "
            + path
            + " to "
            + MessageText.expression(assignment.value())
            + (target == null ? "" : " on " + target)
            + ": ";
    if (thrown instanceof PlanningError error) {
      String some = error.absentMember == null ? null : someLack(error.absentMember);
      String hint = some != null ? some : error.hint;
      return run.failure(error.code, start + error.reason, hint, assignment.target());
    }
    String reason;
    if (thrown instanceof ConversionException refusal) {
      reason = refusal.reason();
    } else {
      boolean secret = Arrays.stream(path.split("[.\\[]")).anyMatch(run.secrets()::isSecretName);
      reason =
          "reading or checking it threw "
              + (secret ? Thrown.name(thrown) : Thrown.text(run, thrown));
    }
    Expr value = assignment.value();
    return run.failure(
        Code.COERCION_FAILED, start + reason, pipeline.nameChecks().hintFor(value), value);
  }

  /** The hint for a member that only some of the targets have. */
  private @Nullable String someLack(String name) {
    List<TypeModel> having =
        all.stream()
            .map(target -> run.model(target.item()))
            .filter(model -> model.members().find(name) != null)
            .toList();
    if (having.isEmpty()) {
      return null;
    }
    return "%s of %s targets lack '%s', which is a member of %s: keep those with `where $ is %s`"
        .formatted(
            all.size() - having.size(),
            all.size(),
            name,
            NameChecks.namesOf(having),
            having.get(0).name());
  }
}
