package org.rql4j.demo.world;

/** One ability of a game object. */
public abstract class Component {
  private final int id;
  private final GameObject gameObject;
  private boolean enabled = true;

  Component(int id, GameObject gameObject) {
    this.id = id;
    this.gameObject = gameObject;
  }

  public int getId() {
    return id;
  }

  public GameObject getGameObject() {
    return gameObject;
  }

  public boolean isEnabled() {
    return enabled;
  }

  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }
}
