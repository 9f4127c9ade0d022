package org.rql4j.demo;

import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.World;

/** Finds objects by id, makes destroyed ones read as null, and adds {@code addComponent}. */
final class GameObjectAdapter extends TypeAdapter<GameObject> {
  private final World world;
  private final Editor editor;

  GameObjectAdapter(World world, Editor editor) {
    super(GameObject.class);
    this.world = world;
    this.editor = editor;
  }

  @Override
  public void members(MemberTable<GameObject> members) {
    members.hide("destroyed").reference("parent");
    if (members.type() == Enemy.class) {
      members.reference("target");
    }
    Editor.takesComponentType(
        members.method("addComponent", Component.class, editor::addComponent));
  }

  @Override
  public @Nullable GameObject resolve(String typeName, String id) {
    return id.matches("\\d{1,9}") ? world.find(Integer.parseInt(id)) : null;
  }

  @Override
  public Boolean isAlive(GameObject object) {
    return !object.isDestroyed();
  }
}
