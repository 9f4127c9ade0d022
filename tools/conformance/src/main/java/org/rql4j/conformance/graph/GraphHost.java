package org.rql4j.conformance.graph;

import com.fasterxml.jackson.databind.JsonNode;
import org.rql4j.Engine;

/** Sets an engine up for the published vectors. */
public final class GraphHost {
  private GraphHost() {}

  /** Loads a new graph as the source {@code g}, with the published adapter set if asked. */
  public static void install(Engine.Builder builder, JsonNode graphJson, boolean adapted) {
    Graph graph = GraphLoader.load(graphJson);
    builder.source("g", () -> graph).module(context -> context.addTypes(Special.class));
    if (adapted) {
      builder.adapter(new Vec2Adapter()).adapter(new NodeAdapter()).adapter(new SpecialAdapter());
    }
  }
}
