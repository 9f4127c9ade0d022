package org.rql4j.demo;

import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.World;

/** Finds components by id, keeps {@code recurse} off their owner, and makes detached ones null. */
final class ComponentAdapter extends TypeAdapter<Component> {
  private final World world;

  ComponentAdapter(World world) {
    super(Component.class);
    this.world = world;
  }

  @Override
  public void members(MemberTable<Component> members) {
    members.reference("gameObject");
  }

  @Override
  public @Nullable Component resolve(String typeName, String id) {
    return id.matches("\\d{1,9}") ? world.findComponent(Integer.parseInt(id)) : null;
  }

  @Override
  public Boolean isAlive(Component component) {
    GameObject owner = component.getGameObject();
    return !owner.isDestroyed() && owner.getComponents().contains(component);
  }
}
