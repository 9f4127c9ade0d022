package org.rql4j.conformance.graph;

/** An enum whose names have prefixes. */
public enum Align {
  HAlign_Fill,
  HAlign_Left,
  VAlign_Fill,
  VAlign_Top
}
