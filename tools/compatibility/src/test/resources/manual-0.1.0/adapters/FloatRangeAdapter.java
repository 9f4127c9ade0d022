package game;

import org.rql4j.adapter.NumericTupleAdapter;

final class FloatRangeAdapter extends NumericTupleAdapter<FloatRange> {
  FloatRangeAdapter() {
    super(FloatRange.class, Precision.FLOAT, "a range, written \"(min, max)\"", "min", "max");
  }

  @Override
  protected double[] read(FloatRange range) {
    return new double[] {range.min(), range.max()};
  }

  @Override
  protected FloatRange build(double[] components) {
    return new FloatRange((float) components[0], (float) components[1]);
  }
}
