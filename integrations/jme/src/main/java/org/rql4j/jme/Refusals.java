package org.rql4j.jme;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import org.rql4j.adapter.Coerced;
import org.rql4j.text.PlanText;
import org.rql4j.text.Suggestions;

/** The reasons for which a text converts to nothing. */
final class Refusals {
  private Refusals() {}

  static <T> Coerced<T> of(RuntimeException cause) {
    return Coerced.refused(
        requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName()));
  }

  static <T> Coerced<T> unknown(String what, String name, Collection<String> known) {
    String suggestion = Suggestions.didYouMean(name, known);
    return Coerced.refused(
        "there is no "
            + what
            + " "
            + PlanText.quote(name)
            + (suggestion == null ? "" : "; " + suggestion));
  }
}
