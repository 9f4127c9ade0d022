package org.rql4j.demo.world;

/** Lights the scene around its object. */
public final class Light extends Component {
  private float intensity = 1;
  private float range = 10;
  private Color color = Color.WHITE;

  Light(int id, GameObject gameObject) {
    super(id, gameObject);
  }

  public float getIntensity() {
    return intensity;
  }

  public void setIntensity(float intensity) {
    this.intensity = intensity;
  }

  public float getRange() {
    return range;
  }

  public void setRange(float range) {
    this.range = range;
  }

  public Color getColor() {
    return color;
  }

  public void setColor(Color color) {
    this.color = color;
  }
}
