package org.rql4j.jme;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import java.util.List;
import java.util.function.Function;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.NumericTupleAdapter;
import org.rql4j.adapter.TypeAdapter;

/** A vector or colour: a mutable struct of floats, which jME shares freely and edits in place. */
class VectorAdapter<T> extends NumericTupleAdapter<T> {
  private final Function<T, double[]> reader;
  private final Function<float[], T> builder;
  private final String[] names;

  VectorAdapter(
      Class<T> type,
      String description,
      Function<T, double[]> reader,
      Function<float[], T> builder,
      String... names) {
    super(type, Precision.FLOAT, description, names);
    this.reader = reader;
    this.builder = builder;
    this.names = names;
  }

  static List<TypeAdapter<?>> all() {
    return List.of(
        new VectorAdapter<>(
            Vector2f.class,
            "a 2D vector",
            v -> new double[] {v.x, v.y},
            c -> new Vector2f(c[0], c[1]),
            "x",
            "y"),
        new VectorAdapter<>(
            Vector3f.class,
            "a position, direction or scale",
            v -> new double[] {v.x, v.y, v.z},
            c -> new Vector3f(c[0], c[1], c[2]),
            "x",
            "y",
            "z"),
        new VectorAdapter<>(
            Vector4f.class,
            "a 4D vector",
            v -> new double[] {v.x, v.y, v.z, v.w},
            c -> new Vector4f(c[0], c[1], c[2], c[3]),
            "x",
            "y",
            "z",
            "w"));
  }

  /** The components as floats. One NaN in a scene spreads to every bound above it. */
  static float[] finite(double[] components) {
    float[] floats = narrowed(components);
    for (float component : floats) {
      if (!Float.isFinite(component)) {
        throw new IllegalArgumentException("every component must be a finite float");
      }
    }
    return floats;
  }

  private static float[] narrowed(double[] components) {
    var floats = new float[components.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) components[i];
    }
    return floats;
  }

  @Override
  public void members(MemberTable<T> members) {
    members.expose(names);
  }

  @Override
  protected double[] read(T value) {
    return reader.apply(value);
  }

  @Override
  protected T build(double[] components) {
    return builder.apply(finite(components));
  }

  @Override
  public T copy(T value) {
    return builder.apply(narrowed(read(value)));
  }

  @Override
  protected boolean hasArithmetic() {
    return true;
  }
}
