package org.rql4j.internal.stage;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Keys;

/** {@code distinct}. */
public final class Deduplication extends Relay {
  private final Run run;
  private final Node key;
  private final KeyPresence presence;
  private Set<Object> seen = new HashSet<>();
  private long items;
  private boolean stopped;

  Deduplication(Run run, Node key) {
    this.run = run;
    this.key = key;
    this.presence = new KeyPresence(key.expr());
  }

  @Override
  public boolean accept(@Nullable Object item) {
    return offer(item, key.eval(item));
  }

  /** Takes an item with the value of its key. */
  public boolean offer(@Nullable Object item, @Nullable Object value) {
    items++;
    if (seen.add(Keys.of(run, presence.note(value)))) {
      run.meter().keep(64);
      stopped = !next.accept(item);
    }
    return !stopped;
  }

  @Override
  public void end() {
    if (!stopped) {
      presence.warnIfMostlyMissing(run, items);
    }
    next.end();
  }

  @Override
  void reset() {
    seen = new HashSet<>();
    items = 0;
    stopped = false;
    presence.reset();
  }

  @Override
  public List<Node> operands() {
    return List.of(key);
  }
}
