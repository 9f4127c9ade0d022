package org.rql4j.jme;

import java.util.function.Supplier;
import org.rql4j.change.History;

/** The {@code editor} source. Its adapters give it its methods. */
final class Editor {
  private final Supplier<History> history;

  Editor(Supplier<History> history) {
    this.history = history;
  }

  History history() {
    return history.get();
  }
}
