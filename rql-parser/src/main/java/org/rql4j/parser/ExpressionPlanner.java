package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.CONTAINS;
import static org.rql4j.parser.grammar.RqlParser.ENDS_WITH;
import static org.rql4j.parser.grammar.RqlParser.EQ;
import static org.rql4j.parser.grammar.RqlParser.GE;
import static org.rql4j.parser.grammar.RqlParser.GT;
import static org.rql4j.parser.grammar.RqlParser.IN;
import static org.rql4j.parser.grammar.RqlParser.IS;
import static org.rql4j.parser.grammar.RqlParser.LE;
import static org.rql4j.parser.grammar.RqlParser.LT;
import static org.rql4j.parser.grammar.RqlParser.MATCHES;
import static org.rql4j.parser.grammar.RqlParser.MINUS;
import static org.rql4j.parser.grammar.RqlParser.NE;
import static org.rql4j.parser.grammar.RqlParser.NULL;
import static org.rql4j.parser.grammar.RqlParser.PERCENT;
import static org.rql4j.parser.grammar.RqlParser.PLUS;
import static org.rql4j.parser.grammar.RqlParser.SINGLE_EQ;
import static org.rql4j.parser.grammar.RqlParser.SLASH;
import static org.rql4j.parser.grammar.RqlParser.STAR;
import static org.rql4j.parser.grammar.RqlParser.STARTS_WITH;

import java.math.BigDecimal;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.rql4j.internal.plan.Expr;
import org.rql4j.parser.grammar.RqlParser.ComparisonContext;
import org.rql4j.parser.grammar.RqlParser.ConjunctionContext;
import org.rql4j.parser.grammar.RqlParser.DisjunctionContext;
import org.rql4j.parser.grammar.RqlParser.ExpressionContext;
import org.rql4j.parser.grammar.RqlParser.NegationContext;
import org.rql4j.parser.grammar.RqlParser.OperandContext;
import org.rql4j.parser.grammar.RqlParser.ProductContext;
import org.rql4j.parser.grammar.RqlParser.SignedContext;
import org.rql4j.parser.grammar.RqlParser.SumContext;
import org.rql4j.plan.Operator;

/** Turns operators into canonical plan nodes. Chains are built in loops, whatever their length. */
final class ExpressionPlanner {
  private final SpanTable spans;
  private final OperandPlanner operands;

  ExpressionPlanner(StagePlanner stages, SpanTable spans, boolean prepared) {
    this.spans = spans;
    this.operands = new OperandPlanner(stages, this, spans, prepared);
  }

  Expr operand(OperandContext rule) {
    return operands.operand(rule);
  }

  Expr expression(ExpressionContext rule) {
    int last = rule.tail.size() - 1;
    Expr result = disjunction(last < 0 ? rule.head : rule.tail.get(last));
    for (int i = last; i >= 0; i--) {
      DisjunctionContext condition = i == 0 ? rule.head : rule.tail.get(i - 1);
      List<Expr> args = List.of(disjunction(condition), expression(rule.thens.get(i)), result);
      result = spans.put(new Expr.Call(null, "if", args), condition.start, rule.stop);
    }
    return result;
  }

  private Expr disjunction(DisjunctionContext rule) {
    Expr result = conjunction(rule.head);
    for (ConjunctionContext next : rule.tail) {
      result = binary(Operator.OR, result, conjunction(next), rule.start, next.stop);
    }
    return result;
  }

  private Expr conjunction(ConjunctionContext rule) {
    Expr result = negation(rule.head);
    for (NegationContext next : rule.tail) {
      result = binary(Operator.AND, result, negation(next), rule.start, next.stop);
    }
    return result;
  }

  private Expr negation(NegationContext rule) {
    Expr result = comparison(rule.value);
    for (int i = rule.nots.size() - 1; i >= 0; i--) {
      result = spans.put(not(result), rule.nots.get(i), rule.stop);
    }
    return result;
  }

  private Expr comparison(ComparisonContext rule) {
    Expr left = sum(rule.left);
    if (rule.op == null) {
      return left;
    }
    boolean negated = rule.negated != null;
    Token type = rule.type;
    if (type != null && type.getType() == NULL) {
      Expr nothing = spans.put(new Expr.Literal(null), type, type);
      return binary(negated ? Operator.NE : Operator.EQ, left, nothing, rule.start, rule.stop);
    }
    Expr right =
        type == null
            ? sum(rule.right)
            : spans.put(new Expr.Literal(Literals.nameOrString(type)), type, type);
    Expr test = binary(operator(rule.op), left, right, rule.start, rule.stop);
    return negated ? spans.put(not(test), rule) : test;
  }

  private Expr sum(SumContext rule) {
    Expr result = product(rule.head);
    for (int i = 0; i < rule.tail.size(); i++) {
      ProductContext next = rule.tail.get(i);
      result = binary(operator(rule.ops.get(i)), result, product(next), rule.start, next.stop);
    }
    return result;
  }

  private Expr product(ProductContext rule) {
    Expr result = signed(rule.head);
    for (int i = 0; i < rule.tail.size(); i++) {
      SignedContext next = rule.tail.get(i);
      result = binary(operator(rule.ops.get(i)), result, signed(next), rule.start, next.stop);
    }
    return result;
  }

  private Expr signed(SignedContext rule) {
    Expr result = operand(rule.value);
    for (int i = rule.signs.size() - 1; i >= 0; i--) {
      result = spans.put(minus(result), rule.signs.get(i), rule.stop);
    }
    return result;
  }

  private static Expr minus(Expr value) {
    return value instanceof Expr.Literal literal && literal.value() instanceof BigDecimal number
        ? new Expr.Literal(number.negate())
        : new Expr.Operation(Operator.NEG, List.of(value));
  }

  private static Expr not(Expr value) {
    return new Expr.Operation(Operator.NOT, List.of(value));
  }

  private Expr binary(Operator operator, Expr left, Expr right, Token first, Token last) {
    return spans.put(new Expr.Operation(operator, List.of(left, right)), first, last);
  }

  private static Operator operator(Token token) {
    return switch (token.getType()) {
      case EQ, SINGLE_EQ -> Operator.EQ;
      case NE -> Operator.NE;
      case LT -> Operator.LT;
      case LE -> Operator.LE;
      case GT -> Operator.GT;
      case GE -> Operator.GE;
      case CONTAINS -> Operator.CONTAINS;
      case STARTS_WITH -> Operator.STARTS_WITH;
      case ENDS_WITH -> Operator.ENDS_WITH;
      case MATCHES -> Operator.MATCHES;
      case IN -> Operator.IN;
      case IS -> Operator.IS;
      case PLUS -> Operator.ADD;
      case MINUS -> Operator.SUBTRACT;
      case STAR -> Operator.MULTIPLY;
      case SLASH -> Operator.DIVIDE;
      case PERCENT -> Operator.REMAINDER;
      default -> throw new IllegalArgumentException("not a binary operator: " + token.getText());
    };
  }
}
