package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Spans;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;

/** Refuses a request that the host does not allow, before anything is read. */
final class RequestChecks {
  private RequestChecks() {}

  /** The error for a target limit that the host does not allow. It is never clamped. */
  static @Nullable Diagnostic checkTargetLimit(Host host, QueryOptions options) {
    long asked = options.budgets().get(Budget.MAX_MUTATION_TARGETS, 1);
    if (asked == 1 || (asked > 1 && asked <= host.targetCeiling())) {
      return null;
    }
    String name = Objects.requireNonNullElse(host.limitArgument(), "the target limit");
    return Diagnostic.error(
        Code.INVALID_VALUE,
        name + " must be from 1 to " + host.targetCeiling() + ", but is " + asked);
  }

  /** Why a statement cannot be part of a mutation request; null if it can. */
  static @Nullable Diagnostic checkMutation(Host host, Statement statement) {
    Plan plan = statement.plan();
    if (plan == null) {
      return statement.failure();
    } else if (!plan.mutates()) {
      return Diagnostic.error(Code.INVALID_PLAN, "a mutation request must end in set or call")
          .withHint("send a query that only reads as a read request");
    }
    return host.mutations() ? null : denied(host, statement);
  }

  /** The error for any change to an engine or a view that only reads. */
  static Diagnostic noChanges() {
    return Diagnostic.error(Code.PERMISSION_DENIED, "this host does not allow set and call")
        .withHint("only the host can turn mutations on");
  }

  /** The error for {@code set} or {@code call} where the host or the request does not allow it. */
  static Diagnostic denied(Host host, Statement statement) {
    List<Stage> stages = requireNonNull(statement.plan()).stages();
    Stage last = stages.get(stages.size() - 1);
    String tool = Objects.requireNonNullElse(host.hints().mutationTool(), "the mutation tool");
    Diagnostic error =
        host.mutations()
            ? Diagnostic.error(Code.PERMISSION_DENIED, "a read request cannot run " + last.op())
                .withHint("send it with " + tool)
            : noChanges();
    Spans spans = statement.spans();
    return spans == null ? error : error.withSpan(spans.of(last));
  }
}
