package org.rql4j.demo;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.GameObject;

/** Keeps {@code recurse} from climbing back to the owner, and makes detached components null. */
final class ComponentAdapter extends TypeAdapter<Component> {
  ComponentAdapter() {
    super(Component.class);
  }

  @Override
  public void members(MemberTable<Component> members) {
    members.reference("gameObject");
  }

  @Override
  public Boolean isAlive(Component component) {
    GameObject owner = component.getGameObject();
    return !owner.isDestroyed() && owner.getComponents().contains(component);
  }
}
