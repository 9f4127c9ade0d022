package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.FALSE;
import static org.rql4j.parser.grammar.RqlParser.ITEM;
import static org.rql4j.parser.grammar.RqlParser.LIST_OPEN;
import static org.rql4j.parser.grammar.RqlParser.META;
import static org.rql4j.parser.grammar.RqlParser.NULL;
import static org.rql4j.parser.grammar.RqlParser.NUMBER;
import static org.rql4j.parser.grammar.RqlParser.OBJECT_OPEN;
import static org.rql4j.parser.grammar.RqlParser.PARAMETER;
import static org.rql4j.parser.grammar.RqlParser.STRING;
import static org.rql4j.parser.grammar.RqlParser.TRUE;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Segment;
import org.rql4j.parser.grammar.RqlParser.ArgumentsContext;
import org.rql4j.parser.grammar.RqlParser.AtomContext;
import org.rql4j.parser.grammar.RqlParser.EntriesContext;
import org.rql4j.parser.grammar.RqlParser.EntryContext;
import org.rql4j.parser.grammar.RqlParser.ExpressionContext;
import org.rql4j.parser.grammar.RqlParser.ExpressionsContext;
import org.rql4j.parser.grammar.RqlParser.OperandContext;
import org.rql4j.parser.grammar.RqlParser.SuffixContext;
import org.rql4j.plan.Operator;

/** Turns an atom and the members, calls and indexes after it into canonical plan nodes. */
final class OperandPlanner {
  private final StagePlanner stages;
  private final ExpressionPlanner expressions;
  private final SpanTable spans;
  private final boolean prepared;

  OperandPlanner(
      StagePlanner stages, ExpressionPlanner expressions, SpanTable spans, boolean prepared) {
    this.stages = stages;
    this.expressions = expressions;
    this.spans = spans;
    this.prepared = prepared;
  }

  Expr operand(OperandContext rule) {
    Expr base = atom(rule.head);
    if (rule.suffixes.isEmpty()) {
      return base;
    }
    // The segments since the last call or computed index; they become one path.
    var segments = new ArrayList<Segment>();
    Token last = rule.head.stop;
    for (SuffixContext suffix : rule.suffixes) {
      Expr index = suffix.index == null ? null : expressions.expression(suffix.index);
      Segment segment = index == null ? namedSegment(suffix) : constantSegment(index, suffix);
      if (segment == null) {
        Expr receiver = extend(base, segments, rule.start, last);
        Expr step =
            index == null
                ? call(receiver, suffix.name, suffix.args)
                : new Expr.Operation(Operator.INDEX, List.of(receiver, index));
        base = spans.put(step, rule.start, suffix.stop);
        segments.clear();
      } else {
        segments.add(segment);
      }
      last = suffix.stop;
    }
    return extend(base, segments, rule.start, last);
  }

  private Expr extend(Expr base, List<Segment> segments, Token first, Token last) {
    if (segments.isEmpty()) {
      return base;
    }
    Expr on = base;
    if (base instanceof Expr.Path path) {
      on = path.on();
      segments.addAll(0, path.segments());
    }
    return spans.put(new Expr.Path(on, segments), first, last);
  }

  private @Nullable Segment namedSegment(SuffixContext suffix) {
    return suffix.args == null ? segment(suffix.name) : null;
  }

  private @Nullable Segment constantSegment(Expr index, SuffixContext suffix) {
    if (!(index instanceof Expr.Literal key)) {
      return null;
    }
    if (key.value() instanceof BigDecimal number) {
      return spans.put(
          Literals.isLong(number) ? new Segment.Index(number.longValue()) : new Segment.Key(key),
          suffix);
    }
    return key.value() instanceof String ? spans.put(new Segment.Key(key), suffix) : null;
  }

  private Segment segment(Token name) {
    Segment segment =
        name.getType() == META
            ? new Segment.Meta(name.getText().substring(1))
            : new Segment.Member(Literals.name(name));
    return spans.put(segment, name, name);
  }

  private Expr atom(AtomContext rule) {
    if (rule.inner != null) {
      Expr inner = expressions.expression(rule.inner);
      return rule.stages.isEmpty() ? inner : spans.put(stages.subquery(inner, rule.stages), rule);
    }
    Token first = rule.start;
    Expr atom =
        switch (first.getType()) {
          case NUMBER -> new Expr.Literal(Literals.number(first));
          case STRING -> new Expr.Literal(Literals.string(first));
          case TRUE -> new Expr.Literal(true);
          case FALSE -> new Expr.Literal(false);
          case NULL -> new Expr.Literal(null);
          case ITEM -> new Expr.Path(null, List.of());
          case PARAMETER -> parameter(first);
          case LIST_OPEN -> new Expr.ListOf(all(rule.elements));
          case OBJECT_OPEN -> new Expr.ObjectOf(fields(rule.members));
          default ->
              rule.args == null
                  ? new Expr.Path(null, List.of(segment(first)))
                  : call(null, first, rule.args);
        };
    return spans.put(atom, rule);
  }

  private Expr call(@Nullable Expr receiver, Token name, ArgumentsContext args) {
    return new Expr.Call(receiver, Literals.name(name), all(args.values));
  }

  private Expr parameter(Token token) {
    if (!prepared) {
      throw SyntaxErrors.at(
          token,
          "only a prepared query takes parameters such as " + SyntaxErrors.quote(token),
          "write the value itself, or a member's name without '@'");
    }
    return Expr.Call.parameter(token.getText().substring(1));
  }

  private List<Expr> all(@Nullable ExpressionsContext rule) {
    if (rule == null) {
      return List.of();
    }
    var values = new ArrayList<Expr>(rule.values.size());
    for (ExpressionContext value : rule.values) {
      values.add(expressions.expression(value));
    }
    return values;
  }

  private List<Field> fields(@Nullable EntriesContext rule) {
    if (rule == null) {
      return List.of();
    }
    var fields = new ArrayList<Field>(rule.values.size());
    var keys = new HashSet<String>();
    for (EntryContext entry : rule.values) {
      String key = Literals.nameOrString(entry.key);
      if (key.isEmpty()) {
        throw SyntaxErrors.at(entry.key, "an object key cannot be empty", null);
      }
      if (!keys.add(key)) {
        throw SyntaxErrors.repeated(entry.key, "key", key);
      }
      fields.add(new Field(key, expressions.expression(entry.value)));
    }
    return fields;
  }
}
