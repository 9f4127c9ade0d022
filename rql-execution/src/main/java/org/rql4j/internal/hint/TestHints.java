package org.rql4j.internal.hint;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Times;
import org.rql4j.plan.Operator;

/** Rewrites a test whose two sides cannot be compared. */
final class TestHints {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  private static final Pattern REFERENCE = Pattern.compile("\\w+[#@]\\S.*");
  private static final Expr ELEMENT = new Expr.Path(null, List.of());

  private static final List<Operator> ORDERS =
      List.of(Operator.LT, Operator.LE, Operator.GT, Operator.GE);

  private final Run run;

  TestHints(Run run) {
    this.run = run;
  }

  @Nullable String forComparison(Operand left, Operator operator, Operand right) {
    boolean flipped = left.isLiteral() && !right.isLiteral();
    Operand subject = flipped ? right : left;
    String test = rewrite(subject, flipped ? mirrored(operator) : operator, flipped ? left : right);
    if (test != null) {
      return write(test);
    }
    Kind kind = run.kind(subject.value());
    List<Member> parts = run.model(subject.value()).members().all();
    if (kind == Kind.STRUCT
        && !parts.isEmpty()
        && !((flipped ? left : right).value() instanceof String)) {
      return "test one of its members, such as `"
          + subject.text()
          + "."
          + parts.get(0).name()
          + "`";
    }

    Operand number = Numbers.isNumber(left.value()) ? left : right;
    Object partner = (number == left ? right : left).value();
    if (Numbers.isNumber(number.value()) && Times.isInstant(Times.of(partner))) {
      return "read an epoch number with its unit: `time("
          + number.text()
          + ", \"millis\")` or `time("
          + number.text()
          + ", \"seconds\")`";
    } else if (Numbers.isNumber(number.value()) && Times.lengthOf(partner) != null) {
      return "give the number its unit, as in `seconds("
          + number.text()
          + ")` or `millis("
          + number.text()
          + ")`";
    }
    String sample =
        kind == Kind.SCALAR || kind == Kind.STRUCT ? Texts.printed(run, subject.value()) : null;
    return sample == null ? null : "write the value in the form of " + Unparser.quote(sample);
  }

  /** For {@code contains}, {@code starts-with}, {@code ends-with} and {@code matches}. */
  @Nullable String forText(Operand subject, Operator operator, Operand part) {
    String rest = " " + operator.symbol() + " " + part.text();
    return switch (run.kind(subject.value())) {
      case ENUM, NUMBER -> write("(\"\" + " + subject.text() + ")" + rest);
      case LIST -> write(subject.text() + ".any($" + rest + ")");
      case OBJECT -> write(through(subject, "name", rest));
      default -> write(rewrite(subject, operator, part));
    };
  }

  /** For {@code in}, and {@code contains} on a list. */
  @Nullable String forElement(Operand list, Operand element, Operand sought) {
    if (!(list.expr() instanceof Expr.ListOf written)) {
      String test = rewrite(element, Operator.EQ, sought);
      return test == null ? null : write(list.text() + ".any(" + test + ")");
    }
    var elements = new StringJoiner(", ", "[", "]");
    for (Expr each : written.elements()) {
      String literal = each instanceof Expr.Literal l ? asKind(l, run.kind(sought.value())) : null;
      if (literal == null) {
        return null;
      }
      elements.add(literal);
    }
    return "write the list as `" + elements + "`";
  }

  private @Nullable String rewrite(Operand subject, Operator operator, Operand other) {
    String between = " " + operator.symbol() + " ";
    Kind kind = run.kind(subject.value());
    if (kind.isCollection()) {
      return ofCollection(subject, operator, other);
    } else if (kind == Kind.OBJECT) {
      return ofObject(subject, between, other);
    }
    Kind otherKind = run.kind(other.value());
    // Quoting the number would order by the letters, where "63" comes after "100000".
    boolean quotable = other.isLiteral() && !ORDERS.contains(operator);
    if (kind == Kind.STRING && otherKind == Kind.NUMBER && !quotable) {
      return "number(" + subject.text() + ")" + between + other.text();
    } else if (kind == Kind.NUMBER && otherKind == Kind.STRING && !other.isLiteral()) {
      return subject.text() + between + "number(" + other.text() + ")";
    }
    String literal = other.expr() instanceof Expr.Literal written ? asKind(written, kind) : null;
    if (literal != null) {
      return subject.text() + between + literal;
    }
    boolean oneOf = otherKind == Kind.LIST && (operator == Operator.EQ || operator == Operator.NE);
    return oneOf
        ? subject.text() + (operator == Operator.EQ ? " in " : " not in ") + other.text()
        : null;
  }

  private @Nullable String ofCollection(Operand list, Operator operator, Operand other) {
    String between = " " + operator.symbol() + " ";
    Object first = run.kind(list.value()) == Kind.LIST ? Lists.get(run, list.value(), 0) : null;
    Kind wanted = run.kind(other.value());
    if (wanted == Kind.NUMBER && run.kind(first) != Kind.NUMBER) {
      return list.text() + ".count()" + between + other.text();
    } else if (first == null) {
      return null;
    } else if (operator == Operator.NE) {
      String some = ofCollection(list, Operator.EQ, other);
      return some == null ? null : "not (" + some + ")";
    } else if (run.kind(first) == Kind.OBJECT && wanted != Kind.OBJECT) {
      String test = ofObject(new Operand(ELEMENT, first), between, other);
      return test == null ? null : list.text() + ".any(" + test + ")";
    }
    return operator == Operator.EQ
        ? list.text() + " contains " + other.text()
        : list.text() + ".any($" + between + other.text() + ")";
  }

  private @Nullable String ofObject(Operand object, String between, Operand other) {
    if (!(other.value() instanceof String text && other.isLiteral())) {
      boolean isNumber = run.kind(other.value()) == Kind.NUMBER;
      return isNumber ? through(object, "id", between + other.text()) : null;
    } else if (REFERENCE.matcher(text).matches()) {
      return object.text() + between + "ref(" + other.text() + ")";
    }
    String byName = through(object, "name", between + other.text());
    String type = object.expr().equals(ELEMENT) ? "$type" : object.text() + ".$type";
    return byName != null ? byName : type + between + other.text();
  }

  /** The test on a member of the object, if it has that member. */
  private @Nullable String through(Operand object, String name, String rest) {
    Member member = run.model(object.value()).members().find(name);
    String prefix = object.expr().equals(ELEMENT) ? "" : object.text() + ".";
    return member == null ? null : prefix + member.name() + rest;
  }

  /** The literal as one of that kind would be written; null if it means nothing there. */
  private static @Nullable String asKind(Expr.Literal literal, Kind kind) {
    String bare = literal.value() instanceof String text ? text : Unparser.of(literal);
    return switch (kind) {
      case NUMBER -> NUMBER.matcher(bare).matches() ? bare : null;
      case STRING -> Unparser.quote(bare);
      case BOOL ->
          switch (bare.toLowerCase(Locale.ROOT)) {
            case "true", "1", "yes" -> "true";
            case "false", "0", "no" -> "false";
            default -> null;
          };
      default -> null;
    };
  }

  private static Operator mirrored(Operator operator) {
    return switch (operator) {
      case LT -> Operator.GT;
      case LE -> Operator.GE;
      case GT -> Operator.LT;
      case GE -> Operator.LE;
      default -> operator;
    };
  }

  private static @Nullable String write(@Nullable String test) {
    return test == null ? null : "write `" + test + "`";
  }
}
