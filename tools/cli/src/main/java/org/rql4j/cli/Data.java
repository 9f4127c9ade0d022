package org.rql4j.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.rql4j.Engine;

/** What a command works on. {@link EngineOptions} chooses it. */
interface Data {
  /** Adds the sources, and whatever else queries on them need. */
  void addTo(Engine.Builder engine);

  /** About how many values it holds, or more. The default budgets grow with this. */
  long extent();

  /** Data that was read from a file, so that a change is lost unless it is written again. */
  interface Saveable extends Data {
    /** Writes the data as it is now, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }
}
