package org.rql4j.text;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.Operator;
import org.rql4j.plan.Segment;

/** Writes expressions as query text, adding the parentheses that precedence calls for. */
final class ExprWriter {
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

  ExprWriter(StringBuilder out) {
    this.out = out;
  }

  void expression(Expr expr) {
    write(expr, Level.CONDITIONAL);
  }

  void operand(Expr expr) {
    write(expr, Level.OPERAND);
  }

  void call(@Nullable Expr receiver, String name, List<Expr> args) {
    if (receiver != null) {
      operand(receiver);
      out.append('.');
    }
    out.append(Tokens.name(name));
    list('(', args, ')');
  }

  private void write(Expr expr, Level loosestAllowed) {
    Level level = level(expr);
    boolean parenthesized = level.compareTo(loosestAllowed) < 0;
    out.append(parenthesized ? "(" : "");
    if (expr instanceof Expr.Literal literal) {
      literal(literal);
    } else if (expr instanceof Expr.Path path) {
      path(path);
    } else if (expr instanceof Expr.Operation operation) {
      operation(operation, level);
    } else if (expr instanceof Expr.Call call) {
      callExpression(call);
    } else if (expr instanceof Expr.ListOf list) {
      list('[', list.elements(), ']');
    } else if (expr instanceof Expr.ObjectOf object) {
      object(object.fields());
    }
    out.append(parenthesized ? ")" : "");
  }

  private void literal(Expr.Literal literal) {
    out.append(literal.value() instanceof String text ? Tokens.string(text) : literal.value());
  }

  private void path(Expr.Path path) {
    List<Segment> segments = path.segments();
    boolean needsDot = true;
    if (path.on() != null) {
      operand(path.on());
    } else if (!segments.isEmpty() && isNamed(segments.get(0))) {
      needsDot = false;
    } else {
      out.append('$');
    }
    for (Segment segment : segments) {
      out.append(needsDot && isNamed(segment) ? "." : "");
      segment(segment);
      needsDot = true;
    }
  }

  private void segment(Segment segment) {
    if (segment instanceof Segment.Member member) {
      out.append(Tokens.name(member.name()));
    } else if (segment instanceof Segment.Meta meta) {
      out.append('$').append(meta.name());
    } else if (segment instanceof Segment.Index index) {
      out.append('[').append(index.index()).append(']');
    } else if (segment instanceof Segment.Key key) {
      out.append('[');
      literal(key.key());
      out.append(']');
    }
  }

  private void operation(Expr.Operation operation, Level level) {
    Operator operator = operation.operator();
    Expr first = operation.args().get(0);
    if (operator.arity() == 1) {
      out.append(operator == Operator.NOT ? "not " : "-");
      write(first, level);
      return;
    }
    Expr second = operation.args().get(1);
    write(first, level == Level.COMPARISON ? level.tighter() : level);
    if (operator == Operator.INDEX) {
      list('[', List.of(second), ']');
    } else if (operator == Operator.IS
        && second instanceof Expr.Literal type
        && type.value() instanceof String typeName) {
      out.append(" is ").append(Tokens.nameOrString(typeName));
    } else {
      out.append(' ').append(operator.symbol()).append(' ');
      write(second, level.tighter());
    }
  }

  private void callExpression(Expr.Call call) {
    if (call.parameterName() != null) {
      out.append(call.name());
    } else if (isConditional(call)) {
      write(call.args().get(0), Level.OR);
      out.append(" ? ");
      expression(call.args().get(1));
      out.append(" : ");
      expression(call.args().get(2));
    } else {
      call(call.on(), call.name(), call.args());
    }
  }

  private void list(char open, List<Expr> elements, char close) {
    out.append(open);
    for (int i = 0; i < elements.size(); i++) {
      out.append(i == 0 ? "" : ", ");
      expression(elements.get(i));
    }
    out.append(close);
  }

  private void object(List<Field> fields) {
    out.append('{');
    for (int i = 0; i < fields.size(); i++) {
      out.append(i == 0 ? "" : ", ").append(Tokens.nameOrString(fields.get(i).name())).append(": ");
      expression(fields.get(i).expr());
    }
    out.append('}');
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
    return expr instanceof Expr.Call call && isConditional(call)
        ? Level.CONDITIONAL
        : Level.OPERAND;
  }

  private static boolean isConditional(Expr.Call call) {
    return call.on() == null && call.name().equals("if") && call.args().size() == 3;
  }

  private static boolean isNamed(Segment segment) {
    return segment instanceof Segment.Member || segment instanceof Segment.Meta;
  }
}
