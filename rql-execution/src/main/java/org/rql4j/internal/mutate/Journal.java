package org.rql4j.internal.mutate;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;

/**
 * What one request changed, statement by statement.
 *
 * @param bytes about how much memory keeping it takes
 */
public record Journal(String query, List<Entry> entries, long bytes) {
  /** One statement's text and changes. */
  public record Entry(String query, Batch batch) {}

  /** How many changes matter to undo. */
  public int effects() {
    int effects = 0;
    for (Entry entry : entries) {
      effects += entry.batch.effects();
    }
    return effects;
  }

  /** Names a call that gave no inverse; null if there is none. */
  public @Nullable String irreversible() {
    return first(Batch::irreversible);
  }

  /** Names a value that is no longer what the step left; null if there is none. */
  public @Nullable String changedValue(Run run) {
    return first(batch -> batch.changedValue(run));
  }

  private @Nullable String first(Function<Batch, @Nullable String> question) {
    for (Entry entry : entries) {
      String answer = question.apply(entry.batch);
      if (answer != null) {
        return answer;
      }
    }
    return null;
  }
}
