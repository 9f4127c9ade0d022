package org.rql4j.conformance.graph;

/** A node with more members. */
public final class Special extends Node {
  public int Power;

  @SuppressWarnings("VariableNameSameAsType") // The published model names both.
  public Align Align = org.rql4j.conformance.graph.Align.HAlign_Fill;
}
