package org.rql4j.conformance.graph;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.change.ChangePolicy;

/** Sets an engine up for the published vectors. */
public final class GraphHost {
  private static final double MOST_BUMPED = 100;

  private GraphHost() {}

  /** Loads a new graph as the source {@code g}, with the published adapter set if asked. */
  public static void install(Engine.Builder builder, JsonNode graphJson, boolean adapted) {
    Graph graph = GraphLoader.load(graphJson);
    builder
        .source("g", () -> graph)
        .module(context -> context.addTypes(Special.class).addAdapter(new ValueTypeMembers()));
    if (adapted) {
      builder.adapter(new Vec2Adapter()).adapter(new NodeAdapter()).adapter(new SpecialAdapter());
      builder.changes(ChangePolicy.defaults().withValidator(GraphHost::refusal));
    }
  }

  private static @Nullable String refusal(ChangeBatch batch) {
    var names = new HashSet<String>();
    for (Change.Assignment change : batch.assignments()) {
      if (change.member().equals("Name")
          && change.newValue() instanceof String name
          && !names.add(name)) {
        return "two nodes would be called " + name;
      }
    }
    double bumped = 0;
    for (Change.Call call : batch.calls()) {
      if (call.method().equals("bump")) {
        bumped += call.arguments().<Double>get("by");
      }
    }
    return bumped > MOST_BUMPED ? "the bumps add up to more than 100" : null;
  }
}
