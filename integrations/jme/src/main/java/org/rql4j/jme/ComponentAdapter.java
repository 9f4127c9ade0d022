package org.rql4j.jme;

import com.jme3.scene.Spatial;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** What controls and lights share: they belong to a spatial, and are gone when it is. */
final class ComponentAdapter<T> extends TypeAdapter<T> {
  private final SceneGraph graph;

  ComponentAdapter(Class<T> type, SceneGraph graph) {
    super(type);
    this.graph = graph;
  }

  @Override
  public Boolean isAlive(T component) {
    return graph.ownerOf(component) != null;
  }

  @Override
  public void members(MemberTable<T> members) {
    members.add("spatial", Spatial.class, graph::ownerOf).describe("the spatial that has it");
  }
}
