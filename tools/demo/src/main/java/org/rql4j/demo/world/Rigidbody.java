package org.rql4j.demo.world;

/** Lets physics move its object. */
public final class Rigidbody extends Component {
  private float mass = 1;
  private Vector3 velocity = Vector3.ZERO;
  private boolean kinematic;

  Rigidbody(int id, GameObject gameObject) {
    super(id, gameObject);
  }

  public float getMass() {
    return mass;
  }

  public void setMass(float mass) {
    this.mass = mass;
  }

  public Vector3 getVelocity() {
    return velocity;
  }

  public void setVelocity(Vector3 velocity) {
    this.velocity = velocity;
  }

  public boolean isKinematic() {
    return kinematic;
  }

  public void setKinematic(boolean kinematic) {
    this.kinematic = kinematic;
  }
}
