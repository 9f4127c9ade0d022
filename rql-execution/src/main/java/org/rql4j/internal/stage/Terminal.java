package org.rql4j.internal.stage;

import org.rql4j.result.Payload;

/** The last stage of a pipeline, which has the result. */
public abstract class Terminal extends Sink {
  @Override
  public void end() {}

  /** The result, once the stream has ended. */
  public abstract Payload payload();
}
