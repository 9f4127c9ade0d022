package org.rql4j.internal.function;

import org.rql4j.internal.data.Errors;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Vectors;

/** The functions on lists of numbers and on structs with components. */
final class VectorFunctions {
  private VectorFunctions() {}

  static Object apply(Run run, Builtin function, Object[] arguments) {
    Object vector = arguments[0];
    if (function == Builtin.LERP && !Numbers.isNumber(arguments[2])) {
      return Errors.TYPE_MISMATCH;
    } else if (function == Builtin.LERP && Numbers.isNumber(vector)) {
      return Numbers.isNumber(arguments[1])
          ? (Object) lerp(number(vector), number(arguments[1]), number(arguments[2]))
          : Errors.TYPE_MISMATCH;
    }
    double[] a = Vectors.components(run, vector);
    double[] b =
        a == null || arguments.length == 1
            ? a
            : Vectors.partner(run, vector, a.length, arguments[1]);
    if (a == null || b == null) {
      return Errors.TYPE_MISMATCH;
    }
    return switch (function) {
      case DOT -> dot(a, b);
      case DISTANCE -> distance(a, b);
      case NORMALIZE -> normalize(run, vector, a);
      case LERP -> Vectors.like(run, vector, lerp(a, b, number(arguments[2])));
      default -> Math.sqrt(dot(a, a));
    };
  }

  private static double number(Object value) {
    return Numbers.toDouble((Number) value);
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  private static double distance(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return Math.sqrt(sum);
  }

  private static Object normalize(Run run, Object vector, double[] components) {
    double length = Math.sqrt(dot(components, components));
    if (length == 0) {
      return vector;
    }
    var unit = new double[components.length];
    for (int i = 0; i < unit.length; i++) {
      unit[i] = components[i] / length;
    }
    return Vectors.like(run, vector, unit);
  }

  private static double[] lerp(double[] a, double[] b, double t) {
    var between = new double[a.length];
    for (int i = 0; i < between.length; i++) {
      between[i] = lerp(a[i], b[i], t);
    }
    return between;
  }

  private static double lerp(double a, double b, double t) {
    return a + (b - a) * t;
  }
}
