package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.List;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.text.PlanText;

/** What every node and geometry shows. A member of the game's own subclass keeps its name. */
final class SpatialAdapter extends TypeAdapter<Spatial> {
  private final SceneGraph graph;
  private final Edits edits;

  SpatialAdapter(SceneGraph graph, Edits edits) {
    super(Spatial.class);
    this.graph = graph;
    this.edits = edits;
  }

  @Override
  public Boolean isAlive(Spatial spatial) {
    return graph.isAlive(spatial);
  }

  @Override
  public Coerced<Spatial> coerce(Object value, Type type, Kernel kernel) {
    if (!(value instanceof String text && type instanceof Class<?> wanted)) {
      return Coerced.declined();
    }
    Spatial found;
    try {
      found = graph.find(text);
    } catch (IllegalArgumentException ambiguous) {
      return Refusals.of(ambiguous);
    }
    if (found == null) {
      return Refusals.unknown(
          "spatial", text, graph.editable().stream().map(ScenePaths::nameOf).distinct().toList());
    }
    return wanted.isInstance(found)
        ? Coerced.to(found)
        : Coerced.refused(
            PlanText.quote(text)
                + " is a "
                + found.getClass().getSimpleName()
                + ", not a "
                + wanted.getSimpleName());
  }

  @Override
  public void members(MemberTable<Spatial> members) {
    members.expose("name");
    members
        .edit("name", String.class)
        .setter(
            (spatial, name) -> {
              spatial.setName(name);
              graph.changed();
            });
    addVisibility(members);
    if (!members.has("transform")) {
      members.add("transform", Placement.class, Placement::new);
    }
    PlacementAdapter.addJmeNames(members, graph);
    addTree(members);
    UserDataMap.addTo(members);
    if (!members.has("bounds")) {
      members.add("bounds", Bounds.class, Bounds::of);
      members.explicitOnly("bounds");
    }
    members.expose("triangleCount", "vertexCount").explicitOnly("triangleCount", "vertexCount");
    members
        .method(
            "addComponent",
            Savable.class,
            (spatial, call) -> edits.addComponent(spatial, call.get("type"), call))
        .parameter("type", ComponentType.class)
        .require((spatial, arguments) -> arguments.get("type") != null, "the type cannot be null")
        .check(
            (spatial, arguments) -> arguments.<ComponentType>get("type").refusal().apply(spatial))
        .describe("adds a control or light; componentTypes lists them");
  }

  private void addTree(MemberTable<Spatial> members) {
    if (!members.has("path")) {
      members.add("path", String.class, graph.paths()::of).describe("unique; jme.find takes it");
      members.explicitOnly("path");
    }
    members.add("parent", Node.class, Spatial::getParent).describe("editor.reparent changes it");
    members.add("children", new TypeRef<List<Spatial>>() {}, SpatialAdapter::childrenOf).owning();
    if (!members.has("components")) {
      members
          .add("components", new TypeRef<List<Savable>>() {}, graph::componentsOf)
          .describe("its controls, then its lights")
          .owning();
    }
  }

  private static List<Spatial> childrenOf(Spatial spatial) {
    return spatial instanceof Node node
        ? Collections.unmodifiableList(node.getChildren())
        : List.of();
  }

  private static void addVisibility(MemberTable<Spatial> members) {
    if (!members.has("active")) {
      Settings.required(members.add("active", boolean.class, SpatialAdapter::isActive))
          .describe("false hides it and its children; their controls still run")
          .setter(
              (spatial, active) -> {
                if (active != isActive(spatial)) {
                  spatial.setCullHint(active ? CullHint.Inherit : CullHint.Always);
                }
              })
          .restore(
              spatial -> {
                CullHint hint = spatial.getLocalCullHint();
                return () -> spatial.setCullHint(hint);
              });
    }
    members
        .add("activeInHierarchy", boolean.class, SpatialAdapter::isShown)
        .describe("it and all its parents are active");
    // jME's plain getters give the inherited value, and writing that back would end the inheriting.
    Settings.required(members.add("cullHint", CullHint.class, Spatial::getLocalCullHint))
        .setter(Spatial::setCullHint);
    Settings.required(members.add("batchHint", Spatial.BatchHint.class, Spatial::getLocalBatchHint))
        .setter(Spatial::setBatchHint);
    Settings.required(
            members.add("queueBucket", RenderQueue.Bucket.class, Spatial::getLocalQueueBucket))
        .setter(Spatial::setQueueBucket);
    Settings.required(
            members.add("shadowMode", RenderQueue.ShadowMode.class, Spatial::getLocalShadowMode))
        .setter(Spatial::setShadowMode);
  }

  private static boolean isActive(Spatial spatial) {
    return spatial.getLocalCullHint() != CullHint.Always;
  }

  private static boolean isShown(Spatial spatial) {
    return isActive(spatial) && (spatial.getParent() == null || isShown(spatial.getParent()));
  }
}
