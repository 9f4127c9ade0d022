package org.rql4j.internal.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;

/** What the name of a {@code join} stands for in its condition: the value that is being tried. */
public final class Candidate extends Node {
  private final String name;
  private @Nullable Object value;

  public Candidate(Run run, Stage.Join join) {
    super(run, join.source());
    this.name = join.name();
  }

  public void set(@Nullable Object tried) {
    value = tried;
  }

  boolean isFirstOf(List<Segment> path) {
    return !path.isEmpty()
        && path.get(0) instanceof Segment.Member first
        && first.name().equalsIgnoreCase(name);
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return value;
  }
}
