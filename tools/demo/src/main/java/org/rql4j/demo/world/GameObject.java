package org.rql4j.demo.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Anything that has a place in the world. */
public class GameObject {
  private final int id;
  private String name;
  private String tag = "Untagged";
  private boolean active = true;
  private final Transform transform = new Transform();
  private @Nullable GameObject parent;
  private List<GameObject> children = List.of();
  private List<Component> components = List.of();
  private boolean destroyed;

  GameObject(int id, String name) {
    this.id = id;
    this.name = name;
  }

  public int getId() {
    return id;
  }

  public String getName() {
    return name;
  }

  public void setName(String name) {
    this.name = name;
  }

  public String getTag() {
    return tag;
  }

  public void setTag(String tag) {
    this.tag = tag;
  }

  public boolean isActive() {
    return active;
  }

  public void setActive(boolean active) {
    this.active = active;
  }

  public Transform getTransform() {
    return transform;
  }

  public @Nullable GameObject getParent() {
    return parent;
  }

  /** An immutable list, in the order of the ids. */
  public List<GameObject> getChildren() {
    return children;
  }

  /** An immutable list, in the order in which they were attached. */
  public List<Component> getComponents() {
    return components;
  }

  /** Whether the object has left the world. */
  public boolean isDestroyed() {
    return destroyed;
  }

  void setParent(@Nullable GameObject parent) {
    this.parent = parent;
  }

  void setChildren(List<GameObject> children) {
    this.children = List.copyOf(children);
  }

  void setComponents(List<Component> components) {
    this.components = List.copyOf(components);
  }

  void setDestroyed(boolean destroyed) {
    this.destroyed = destroyed;
  }
}
