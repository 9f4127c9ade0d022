package org.rql4j.internal.stage;

import java.util.List;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.value.Visitor;

/** A stage. Items are pushed into it one at a time, until it wants no more. */
public abstract class Sink implements Visitor {
  /** No more items will come. It is called once, also after the sink has stopped the stream. */
  public abstract void end();

  /** The expressions that a compiled loop evaluates for this stage, for each item. */
  public List<Node> operands() {
    return List.of();
  }
}
