package org.rql4j.internal.text;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Segment;
import org.rql4j.plan.Operator;

/**
 * Writes expressions as query text, adding the parentheses that precedence calls for. It keeps its
 * own stack, so depth costs none of the thread's.
 */
final class ExprWriter implements Expr.Visitor<ExprWriter> {
  /** Precedence, loosest first. */
  private enum Level {
    CONDITIONAL,
    OR,
    AND,
    NOT,
    COMPARISON,
    SUM,
    PRODUCT,
    NEGATION,
    OPERAND;

    Level tighter() {
      return values()[ordinal() + 1];
    }
  }

  private final StringBuilder out;

  /** The pieces of the node that was just opened, in order. */
  private final Deque<Runnable> pieces = new ArrayDeque<>();

  ExprWriter(StringBuilder out) {
    this.out = out;
  }

  void expression(Expr expr) {
    write(expr, Level.CONDITIONAL);
    flush();
  }

  void operand(Expr expr) {
    write(expr, Level.OPERAND);
    flush();
  }

  void methodCall(@Nullable Expr receiver, String name, List<Expr> args) {
    invocation(receiver, name, args);
    flush();
  }

  private void flush() {
    var pending = new ArrayDeque<Runnable>();
    while (!pieces.isEmpty() || !pending.isEmpty()) {
      while (!pieces.isEmpty()) {
        pending.push(pieces.removeLast());
      }
      pending.pop().run();
    }
  }

  private ExprWriter text(String text) {
    pieces.add(() -> out.append(text));
    return this;
  }

  private void write(Expr expr, Level loosestAllowed) {
    pieces.add(() -> open(expr, loosestAllowed));
  }

  private void invocation(@Nullable Expr receiver, String name, List<Expr> args) {
    if (receiver != null) {
      write(receiver, Level.OPERAND);
      text(".");
    }
    text(Unparser.name(name));
    list("(", args, ")");
  }

  private void open(Expr expr, Level loosestAllowed) {
    Level level = level(expr);
    boolean parenthesized = level.compareTo(loosestAllowed) < 0;
    text(parenthesized ? "(" : "");
    expr.accept(this);
    text(parenthesized ? ")" : "");
  }

  @Override
  public ExprWriter subquery(Expr.Subquery subquery) {
    return text("(" + Unparser.of(subquery.plan()) + ")");
  }

  @Override
  public ExprWriter list(Expr.ListOf list) {
    return list("[", list.elements(), "]");
  }

  @Override
  public ExprWriter literal(Expr.Literal literal) {
    return text(
        literal.value() instanceof String text
            ? Unparser.quote(text)
            : String.valueOf(literal.value()));
  }

  @Override
  public ExprWriter path(Expr.Path path) {
    List<Segment> segments = path.segments();
    boolean needsDot = true;
    if (path.on() != null) {
      write(path.on(), Level.OPERAND);
    } else if (!segments.isEmpty() && isNamed(segments.get(0))) {
      needsDot = false;
    } else {
      text("$");
    }
    for (Segment segment : segments) {
      text(needsDot && isNamed(segment) ? "." : "");
      segment(segment);
      needsDot = true;
    }
    return this;
  }

  private void segment(Segment segment) {
    if (segment instanceof Segment.Member member) {
      text(Unparser.name(member.name()));
    } else if (segment instanceof Segment.Meta meta) {
      text("$" + meta.name());
    } else if (segment instanceof Segment.Index index) {
      text("[" + index.index() + "]");
    } else if (segment instanceof Segment.Key key) {
      text("[");
      literal(key.key());
      text("]");
    }
  }

  @Override
  public ExprWriter operation(Expr.Operation operation) {
    Level level = level(operation);
    Operator operator = operation.operator();
    Expr first = operation.args().get(0);
    if (operator.arity() == 1) {
      text(operator == Operator.NOT ? "not " : "-");
      write(first, level);
      return this;
    }
    Expr second = operation.args().get(1);
    write(first, level == Level.COMPARISON ? level.tighter() : level);
    if (operator == Operator.INDEX) {
      list("[", List.of(second), "]");
    } else if (operator == Operator.IS
        && second instanceof Expr.Literal type
        && type.value() instanceof String typeName) {
      text(" is " + Unparser.nameOrString(typeName));
    } else {
      text(" " + operator.symbol() + " ");
      write(second, level.tighter());
    }
    return this;
  }

  @Override
  public ExprWriter call(Expr.Call call) {
    if (call.parameterName() != null) {
      text(call.name());
    } else if (call.isConditional()) {
      write(call.args().get(0), Level.OR);
      text(" ? ");
      write(call.args().get(1), Level.CONDITIONAL);
      text(" : ");
      write(call.args().get(2), Level.CONDITIONAL);
    } else {
      invocation(call.on(), call.name(), call.args());
    }
    return this;
  }

  private ExprWriter list(String open, List<Expr> elements, String close) {
    text(open);
    for (int i = 0; i < elements.size(); i++) {
      text(i == 0 ? "" : ", ");
      write(elements.get(i), Level.CONDITIONAL);
    }
    return text(close);
  }

  @Override
  public ExprWriter object(Expr.ObjectOf object) {
    List<Field> fields = object.fields();
    text("{");
    for (int i = 0; i < fields.size(); i++) {
      text(i == 0 ? "" : ", ");
      text(Unparser.nameOrString(fields.get(i).name()) + ": ");
      write(fields.get(i).expr(), Level.CONDITIONAL);
    }
    return text("}");
  }

  private static Level level(Expr expr) {
    if (expr instanceof Expr.Operation operation) {
      return switch (operation.operator()) {
        case OR -> Level.OR;
        case AND -> Level.AND;
        case NOT -> Level.NOT;
        case EQ, NE, LT, LE, GT, GE, CONTAINS, STARTS_WITH, ENDS_WITH, MATCHES, IN, IS ->
            Level.COMPARISON;
        case ADD, SUBTRACT -> Level.SUM;
        case MULTIPLY, DIVIDE, REMAINDER -> Level.PRODUCT;
        case NEG -> Level.NEGATION;
        case INDEX -> Level.OPERAND;
      };
    }
    if (expr instanceof Expr.Literal literal && literal.value() instanceof BigDecimal number) {
      return number.signum() < 0 ? Level.NEGATION : Level.OPERAND;
    }
    return expr instanceof Expr.Call call && call.isConditional()
        ? Level.CONDITIONAL
        : Level.OPERAND;
  }

  private static boolean isNamed(Segment segment) {
    return segment instanceof Segment.Member || segment instanceof Segment.Meta;
  }
}
