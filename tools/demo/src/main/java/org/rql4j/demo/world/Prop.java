package org.rql4j.demo.world;

/** A piece of scenery. */
public final class Prop extends GameObject {
  private boolean breakable;

  Prop(int id, String name) {
    super(id, name);
  }

  public boolean isBreakable() {
    return breakable;
  }

  public void setBreakable(boolean breakable) {
    this.breakable = breakable;
  }
}
