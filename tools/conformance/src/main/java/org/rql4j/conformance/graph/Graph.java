package org.rql4j.conformance.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlReference;

/** The root. */
public final class Graph {
  public String Name = "";
  public int Version;
  public List<Node> Nodes = new ArrayList<>();
  @RqlReference public Map<String, Node> Index = new LinkedHashMap<>();
  public List<Node> Empty = new ArrayList<>();
  @RqlReference public @Nullable Node Nothing;
}
