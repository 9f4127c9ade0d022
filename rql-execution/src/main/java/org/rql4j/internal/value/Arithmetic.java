package org.rql4j.internal.value;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.plan.Operator;
import org.rql4j.result.ErrorValue;

/** The arithmetic operators on any values: numbers, text, lists of numbers and vectors. */
public final class Arithmetic {
  private Arithmetic() {}

  public static Object apply(
      Run run, Operator operator, @Nullable Object leftValue, @Nullable Object rightValue) {
    Object left = Row.unwrap(leftValue);
    Object right = Row.unwrap(rightValue);
    if (left instanceof Missing || right instanceof Missing) {
      return Missing.VALUE;
    } else if (left instanceof ErrorValue) {
      return left;
    } else if (right instanceof ErrorValue) {
      return right;
    } else if (left == null || right == null) {
      return Errors.TYPE_MISMATCH;
    }
    TypeModel leftModel = run.model(left);
    TypeModel rightModel = run.model(right);
    Kind leftKind = leftModel.kind();
    Kind rightKind = rightModel.kind();
    if (leftKind == Kind.NUMBER && rightKind == Kind.NUMBER) {
      return NumberArithmetic.apply(operator, (Number) left, (Number) right);
    }
    if (leftModel.has(Capability.CALCULATE) || rightModel.has(Capability.CALCULATE)) {
      Object[] sides = {left, right};
      Object result = run.adapters().ask(leftModel, Capability.CALCULATE, operator, sides);
      result =
          result != null || rightModel == leftModel
              ? result
              : run.adapters().ask(rightModel, Capability.CALCULATE, operator, sides);
      if (result != null) {
        return result;
      }
    }
    if (operator == Operator.ADD && (left instanceof String || right instanceof String)) {
      return concatenate(run, left, right);
    }
    boolean struct = leftKind == Kind.STRUCT || rightKind == Kind.STRUCT;
    boolean defined;
    if (leftKind == Kind.NUMBER) {
      defined = operator == Operator.MULTIPLY;
    } else if (rightKind == Kind.NUMBER) {
      defined = operator == Operator.MULTIPLY || operator == Operator.DIVIDE;
    } else {
      boolean additive = operator == Operator.ADD || operator == Operator.SUBTRACT;
      defined = struct ? operator != Operator.REMAINDER : additive;
    }
    if (!defined) {
      return Errors.TYPE_MISMATCH;
    }
    return struct ? onVectors(run, operator, left, right) : onLists(run, operator, left, right);
  }

  public static Object negate(Run run, @Nullable Object value) {
    Object operand = Row.unwrap(value);
    return operand != null && run.kind(operand) == Kind.NUMBER
        ? NumberArithmetic.negate((Number) operand)
        : apply(run, Operator.MULTIPLY, operand, -1L);
  }

  private static Object concatenate(Run run, @Nullable Object left, @Nullable Object right) {
    String start = Texts.printed(run, left);
    String end = Texts.printed(run, right);
    if (start == null || end == null) {
      return Errors.TYPE_MISMATCH;
    }
    run.meter().buildText((long) start.length() + end.length());
    return start.concat(end);
  }

  private static Object onVectors(Run run, Operator operator, Object left, Object right) {
    Object struct = run.kind(left) == Kind.STRUCT ? left : right;
    Object other = struct == left ? right : left;
    double[] own = Vectors.components(run, struct);
    if (own == null) {
      return Errors.TYPE_MISMATCH;
    }
    double[] partner;
    if (run.kind(other) == Kind.NUMBER) {
      partner = new double[own.length];
      Arrays.fill(partner, Numbers.toDouble((Number) other));
    } else {
      partner = Vectors.partner(run, struct, own.length, other);
    }
    if (partner == null) {
      return Errors.TYPE_MISMATCH;
    }
    double[] a = struct == left ? own : partner;
    double[] b = struct == left ? partner : own;
    var result = new double[own.length];
    for (int i = 0; i < result.length; i++) {
      if (operator == Operator.DIVIDE && b[i] == 0) {
        return Errors.DIV_BY_ZERO;
      }
      result[i] = NumberArithmetic.onDoubles(operator, a[i], b[i]);
    }
    return Vectors.like(run, struct, result);
  }

  private static Object onLists(Run run, Operator operator, Object left, Object right) {
    List<Number> a = Vectors.numbers(run, left);
    List<Number> b = Vectors.numbers(run, right);
    if (a != null && run.kind(right) == Kind.NUMBER) {
      b = Collections.nCopies(a.size(), (Number) right);
    } else if (b != null && run.kind(left) == Kind.NUMBER) {
      a = Collections.nCopies(b.size(), (Number) left);
    }
    if (a == null || b == null || a.size() != b.size()) {
      return Errors.TYPE_MISMATCH;
    }
    run.meter().buildList(a.size());
    var result = new ValueList(a.size());
    for (int i = 0; i < a.size(); i++) {
      run.meter().tick();
      Object element = NumberArithmetic.apply(operator, a.get(i), b.get(i));
      if (element instanceof ErrorValue) {
        return element;
      }
      result.add(element);
    }
    return result;
  }
}
