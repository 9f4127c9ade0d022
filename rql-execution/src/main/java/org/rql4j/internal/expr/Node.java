package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Accumulator;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/**
 * An expression, bound for one run. Nodes cache what they learn about classes in plain fields,
 * which is safe because each run binds its own.
 */
public abstract class Node {
  protected final Run run;
  private final Expr expr;

  /** The {@link Form} of what {@link #number} returned last. */
  protected int form;

  private @Nullable Object boxed;

  protected Node(Run run, Expr expr) {
    this.run = run;
    this.expr = expr;
  }

  /** The value for an item. */
  public abstract @Nullable Object eval(@Nullable Object item);

  /** The value as a condition: a {@link Truth}. */
  public int test(@Nullable Object item) {
    return truthOf(eval(item));
  }

  /** The value without boxing it. What the double stands for is then told by {@link #form()}. */
  public double number(@Nullable Object item) {
    return unbox(eval(item));
  }

  public final int form() {
    return form;
  }

  /** The value for which {@link #number} has just returned this. */
  public @Nullable Object box(double number) {
    return Form.box(form, number, boxed);
  }

  /** Adds the value for an item, without boxing it where possible. */
  public final void addTo(Accumulator accumulator, @Nullable Object item) {
    double number = number(item);
    if (form == Form.BOXED) {
      accumulator.add(boxed);
    } else {
      accumulator.add(form, number);
    }
  }

  /** Ends {@link #number} with a value that is boxed already. */
  protected final double unbox(@Nullable Object value) {
    form = Form.of(value);
    if (form != Form.BOXED) {
      return ((Number) requireNonNull(value)).doubleValue();
    }
    boxed = value;
    return 0;
  }

  /** A value of this expression as a condition. One that is no condition ends the statement. */
  public final int truthOf(@Nullable Object value) {
    if (value instanceof Boolean truth) {
      return Truth.of(truth);
    }
    Object inner = Row.unwrap(value);
    if (inner == null || inner instanceof Boolean) {
      return Truth.of(Boolean.TRUE.equals(inner));
    } else if (inner instanceof Missing || inner instanceof ErrorValue) {
      return Truth.UNKNOWN;
    }
    String text = Unparser.operand(expr);
    throw run.failure(
        Code.TYPE_MISMATCH,
        "`" + text + "` gives " + run.typeName(inner) + ", but a condition must be true or false",
        "write a test, such as `" + text + exampleTest(inner) + "`",
        expr);
  }

  private String exampleTest(Object value) {
    return switch (run.kind(value)) {
      case NUMBER -> " != null` or `" + Unparser.operand(expr) + " > 0";
      case LIST, MAP -> " != null` or `" + Unparser.operand(expr) + ".any()";
      default -> " != null";
    };
  }

  /** The plan's node. */
  public final Expr expr() {
    return expr;
  }

  /** The values of several expressions as operands: a row of one column counts as its value. */
  public static @Nullable Object[] evalAll(Node[] nodes, @Nullable Object item) {
    @Nullable Object[] values = new Object[nodes.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = Row.unwrap(nodes[i].eval(item));
    }
    return values;
  }
}
