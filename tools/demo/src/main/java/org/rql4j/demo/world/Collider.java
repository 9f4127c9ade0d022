package org.rql4j.demo.world;

/** Gives its object a solid shape. */
public final class Collider extends Component {
  private Shape shape = Shape.CUBE;
  private boolean trigger;

  Collider(int id, GameObject gameObject) {
    super(id, gameObject);
  }

  public Shape getShape() {
    return shape;
  }

  public void setShape(Shape shape) {
    this.shape = shape;
  }

  public boolean isTrigger() {
    return trigger;
  }

  public void setTrigger(boolean trigger) {
    this.trigger = trigger;
  }
}
