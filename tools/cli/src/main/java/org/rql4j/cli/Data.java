package org.rql4j.cli;

import java.io.IOException;
import org.rql4j.Engine;

/** What a command works on. {@link EngineOptions} chooses it. */
interface Data {
  /** Adds the sources, and whatever else queries on them need. */
  void addTo(Engine.Builder engine);

  /** About how many values it holds, or more. The default budgets grow with this. */
  long extent();

  /** Data that was read from a file, so that a change is lost unless it is written again. */
  interface Saveable extends Data {
    /** What the file should hold now. */
    byte[] bytes() throws IOException;
  }
}
