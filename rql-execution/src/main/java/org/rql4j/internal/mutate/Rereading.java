package org.rql4j.internal.mutate;

import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.result.QueryResult;

/** Runs a part of a statement once more, in a run of its own that asks the source anew. */
public interface Rereading {
  QueryResult run(Plan plan, long timeoutMs, Pipeline.ChangeBinder lastStage);
}
