package org.rql4j.conformance.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlReadOnly;
import org.rql4j.annotation.RqlReference;

/** A node of the graph. */
public class Node {
  /** The values of {@link #Kind}. */
  public enum NodeKind {
    Alpha,
    Beta,
    Gamma
  }

  @RqlReadOnly public int Id;
  public String Name = "";
  public NodeKind Kind = NodeKind.Alpha;
  public double Value;
  public boolean Enabled;
  public @Nullable String Note;
  public Vec2 Pos = new Vec2(0, 0);
  public List<String> Tags = new ArrayList<>();
  public Map<String, Double> Props = new LinkedHashMap<>();
  public List<Node> Children = new ArrayList<>();
  @RqlReference public @Nullable Node Parent;
  @RqlReference public @Nullable Node Peer;
}
