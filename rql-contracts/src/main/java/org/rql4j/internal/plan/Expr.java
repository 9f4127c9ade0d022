package org.rql4j.internal.plan;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Operator;

/** An expression node of a plan. */
public sealed interface Expr {
  /** Calls the visitor's method for this kind of expression. */
  <R> R accept(Visitor<R> visitor);

  /** One method for each kind of expression. A release that adds a kind adds a method. */
  interface Visitor<R> {
    R literal(Literal literal);

    R list(ListOf list);

    R object(ObjectOf object);

    R path(Path path);

    R operation(Operation operation);

    R call(Call call);

    R subquery(Subquery subquery);
  }

  /**
   * A constant: null, a {@link Boolean}, a {@link String} or a {@link BigDecimal}. A number keeps
   * the digits that were written, and compares by value.
   */
  record Literal(@Nullable Object value) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.literal(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Literal that && Objects.equals(canonical(), that.canonical());
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(canonical());
    }

    private @Nullable Object canonical() {
      return value instanceof BigDecimal number ? number.stripTrailingZeros() : value;
    }
  }

  /** {@code [a, b]}. */
  record ListOf(List<Expr> elements) implements Expr {
    public ListOf {
      elements = List.copyOf(elements);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.list(this);
    }
  }

  /** <code>{key: value}</code>, in written order. */
  record ObjectOf(List<Field> fields) implements Expr {
    public ObjectOf {
      fields = List.copyOf(fields);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.object(this);
    }
  }

  /** Navigation from {@code on}, or from the current item when that is null. */
  record Path(@Nullable Expr on, List<Segment> segments) implements Expr {
    public Path {
      segments = List.copyOf(segments);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.path(this);
    }
  }

  /** An operator and its one or two operands. */
  record Operation(Operator operator, List<Expr> args) implements Expr {
    private static final Set<Operator> ARITHMETIC = EnumSet.range(Operator.ADD, Operator.REMAINDER);

    public Operation {
      args = List.copyOf(args);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.operation(this);
    }

    /**
     * The operation before this one in a chain of arithmetic, of {@code and} or of {@code or},
     * which nests to the left; null if there is none.
     */
    public @Nullable Operation previousLink() {
      if (!(args.get(0) instanceof Operation left)) {
        return null;
      }
      boolean junction = operator == Operator.AND || operator == Operator.OR;
      boolean chained =
          junction
              ? left.operator == operator
              : ARITHMETIC.contains(operator) && ARITHMETIC.contains(left.operator);
      return chained ? left : null;
    }
  }

  /** A function call or, with a receiver {@code on}, a method call. */
  record Call(@Nullable Expr on, String name, List<Expr> args) implements Expr {
    public Call {
      args = List.copyOf(args);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.call(this);
    }

    /** A prepared query's {@code @name}. It is written as a call, so the plan stays valid RQL. */
    public static Call parameter(String name) {
      return new Call(null, "@" + name, List.of());
    }

    /** Whether this is {@code c ? a : b}, which a plan writes as a call of {@code if}. */
    public boolean isConditional() {
      return on == null && "if".equals(name) && args.size() == 3;
    }

    /** The name of the parameter that this call stands for, or null for an ordinary call. */
    public @Nullable String parameterName() {
      return on == null && args.isEmpty() && name.startsWith("@") ? name.substring(1) : null;
    }
  }

  /** A pipeline as a value: {@code (source | stage)}. It has at least one stage. */
  record Subquery(Plan plan) implements Expr {
    /** Whether a subquery can hold the stage: it changes nothing, and gives a value. */
    public static boolean admits(Stage stage) {
      return !stage.mutates() && !(stage instanceof Stage.Describe);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.subquery(this);
    }
  }
}
