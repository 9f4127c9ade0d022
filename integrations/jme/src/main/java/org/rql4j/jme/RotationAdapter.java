package org.rql4j.jme;

import com.jme3.math.Quaternion;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.NumericTupleAdapter;

/** A quaternion as the angles of {@link Quaternion#fromAngles}, in degrees. */
final class RotationAdapter extends NumericTupleAdapter<Quaternion> {
  private static final String[] AXES = {"x", "y", "z"};

  /** A quaternion of floats does not resolve finer than this many steps to the degree. */
  private static final double STEPS = 1e4;

  RotationAdapter() {
    super(Quaternion.class, Precision.FLOAT, "a rotation, as Euler angles in degrees", AXES);
  }

  @Override
  public void members(MemberTable<Quaternion> members) {
    for (int i = 0; i < AXES.length; i++) {
      int axis = i;
      members
          .add(AXES[axis], float.class, rotation -> (float) read(rotation)[axis])
          .describe("degrees around the " + AXES[axis] + " axis")
          .setterOnCopy(
              (rotation, degrees) -> {
                double[] angles = read(rotation);
                angles[axis] = degrees;
                rotation.set(build(angles));
              });
    }
  }

  /** {@link Quaternion#toAngles} will not do: it snaps every roll above 86.4 degrees to 90. */
  @Override
  protected double[] read(Quaternion rotation) {
    double x = rotation.getX();
    double y = rotation.getY();
    double z = rotation.getZ();
    double w = rotation.getW();
    double sinRoll = 2 * (x * y + z * w);
    double sinYaw = 2 * (y * w - x * z);
    double cosYaw = w * w + x * x - y * y - z * z;
    double cosRoll = Math.hypot(sinYaw, cosYaw);
    if (cosRoll < 1e-6 * Math.abs(sinRoll)) {
      // Pitch and yaw now turn around the same axis.
      double yaw = Math.atan2(2 * (x * z + y * w), w * w - x * x - y * y + z * z);
      return new double[] {0, degrees(yaw), Math.copySign(90, sinRoll)};
    }
    double pitch = Math.atan2(2 * (x * w - y * z), w * w - x * x + y * y - z * z);
    return new double[] {
      degrees(pitch), degrees(Math.atan2(sinYaw, cosYaw)), degrees(Math.atan2(sinRoll, cosRoll))
    };
  }

  private static double degrees(double radians) {
    double rounded = Math.rint(Math.toDegrees(radians) * STEPS) / STEPS;
    return rounded == -180 ? 180 : rounded + 0.0;
  }

  @Override
  protected Quaternion build(double[] angles) {
    float[] degrees = VectorAdapter.finite(angles);
    return new Quaternion()
        .fromAngles(radians(degrees[0]), radians(degrees[1]), radians(degrees[2]));
  }

  private static float radians(double degrees) {
    return (float) Math.toRadians(Math.IEEEremainder(degrees, 360));
  }

  @Override
  public Quaternion copy(Quaternion rotation) {
    return rotation.clone();
  }

  /**
   * Many triples of angles name one rotation, so both sides are brought to the one that is shown.
   */
  @Override
  public @Nullable Boolean equal(Quaternion rotation, Object other, Kernel kernel) {
    if (!(other instanceof Map)
        && coerce(other, Quaternion.class, kernel) instanceof Coerced.Converted<Quaternion> made
        && made.value() != null) {
      return super.equal(rotation, made.value(), kernel);
    }
    return super.equal(rotation, other, kernel);
  }
}
