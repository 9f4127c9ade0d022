package org.rql4j.demo.world;

/** Draws its object. */
public final class MeshRenderer extends Component {
  private Shape shape = Shape.CUBE;
  private Color color = Color.WHITE;

  MeshRenderer(int id, GameObject gameObject) {
    super(id, gameObject);
  }

  public Shape getShape() {
    return shape;
  }

  public void setShape(Shape shape) {
    this.shape = shape;
  }

  public Color getColor() {
    return color;
  }

  public void setColor(Color color) {
    this.color = color;
  }
}
