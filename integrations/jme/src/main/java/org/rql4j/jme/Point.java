package org.rql4j.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.lang.reflect.Type;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.TypeAdapter;

/** An argument that names a place in the world: a vector, or a spatial for the centre of it. */
record Point(Vector3f position) {
  static final class Adapter extends TypeAdapter<Point> {
    Adapter() {
      super(Point.class);
    }

    @Override
    public String description() {
      return "a position such as \"(0, 1, 0)\", or a spatial for the centre of it";
    }

    @Override
    public LiteralKind literalKind() {
      return LiteralKind.ENGINE;
    }

    @Override
    public Coerced<Point> coerce(Object value, Type type, Kernel kernel) {
      if (kernel.coerce(value, Vector3f.class) instanceof Coerced.Converted<Vector3f> vector
          && vector.value() != null) {
        return Coerced.to(new Point(vector.value().clone()));
      }
      Coerced<Spatial> spatial = kernel.coerce(value, Spatial.class);
      if (spatial instanceof Coerced.Converted<Spatial> found && found.value() != null) {
        Bounds bounds = Bounds.of(found.value());
        return Coerced.to(
            new Point(
                bounds != null
                    ? bounds.center()
                    : Placement.worldOf(found.value()).getTranslation().clone()));
      }
      return Coerced.refused(
          "expected "
              + description()
              + (value instanceof String && spatial instanceof Coerced.Refused<Spatial> refused
                  ? "; " + refused.reason()
                  : ""));
    }
  }
}
