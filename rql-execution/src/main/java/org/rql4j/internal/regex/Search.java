package org.rql4j.internal.regex;

import org.jspecify.annotations.Nullable;

/** One engine's search for a pattern. */
interface Search {
  /** Starts on a new text. */
  void reset(CharSequence text);

  /** Moves to the next match. */
  boolean find();

  int start();

  int end();

  /** The text of a group of the current match; null if it is unmatched or does not exist. */
  @Nullable String group(int number);
}
