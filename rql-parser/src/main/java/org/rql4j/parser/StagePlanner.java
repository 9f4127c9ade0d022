package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.AGGREGATE;
import static org.rql4j.parser.grammar.RqlParser.CALL;
import static org.rql4j.parser.grammar.RqlParser.COUNT;
import static org.rql4j.parser.grammar.RqlParser.DESC;
import static org.rql4j.parser.grammar.RqlParser.DESCRIBE;
import static org.rql4j.parser.grammar.RqlParser.DISTINCT;
import static org.rql4j.parser.grammar.RqlParser.FALSE;
import static org.rql4j.parser.grammar.RqlParser.FIRST;
import static org.rql4j.parser.grammar.RqlParser.GET;
import static org.rql4j.parser.grammar.RqlParser.GROUP_BY;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.PLAIN_STAGE;
import static org.rql4j.parser.grammar.RqlParser.RECURSE;
import static org.rql4j.parser.grammar.RqlParser.SELECT;
import static org.rql4j.parser.grammar.RqlParser.SET;
import static org.rql4j.parser.grammar.RqlParser.SKIP_;
import static org.rql4j.parser.grammar.RqlParser.SORT;
import static org.rql4j.parser.grammar.RqlParser.TRUE;
import static org.rql4j.parser.grammar.RqlParser.WHERE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.antlr.v4.runtime.Token;
import org.rql4j.internal.plan.AggregateKind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.parser.grammar.RqlParser.AggregateStageContext;
import org.rql4j.parser.grammar.RqlParser.AssignmentContext;
import org.rql4j.parser.grammar.RqlParser.CallStageContext;
import org.rql4j.parser.grammar.RqlParser.DistinctStageContext;
import org.rql4j.parser.grammar.RqlParser.ExtensionStageContext;
import org.rql4j.parser.grammar.RqlParser.FieldContext;
import org.rql4j.parser.grammar.RqlParser.FirstStageContext;
import org.rql4j.parser.grammar.RqlParser.GetStageContext;
import org.rql4j.parser.grammar.RqlParser.GroupByStageContext;
import org.rql4j.parser.grammar.RqlParser.ItemContext;
import org.rql4j.parser.grammar.RqlParser.JoinStageContext;
import org.rql4j.parser.grammar.RqlParser.OperandContext;
import org.rql4j.parser.grammar.RqlParser.PlainStageContext;
import org.rql4j.parser.grammar.RqlParser.QueryContext;
import org.rql4j.parser.grammar.RqlParser.RecurseStageContext;
import org.rql4j.parser.grammar.RqlParser.SelectStageContext;
import org.rql4j.parser.grammar.RqlParser.SetStageContext;
import org.rql4j.parser.grammar.RqlParser.SortKeyContext;
import org.rql4j.parser.grammar.RqlParser.SortStageContext;
import org.rql4j.parser.grammar.RqlParser.StageContext;
import org.rql4j.parser.grammar.RqlParser.WhereStageContext;

/** Turns a statement's syntax tree into a plan, and checks what the grammar leaves open. */
final class StagePlanner {
  private final String text;
  private final SpanTable spans;
  private final ExpressionPlanner expressions;
  private int subqueries;

  StagePlanner(String text, SpanTable spans, boolean prepared) {
    this.text = text;
    this.spans = spans;
    this.expressions = new ExpressionPlanner(this, spans, prepared);
  }

  Plan plan(QueryContext query) {
    return pipeline(expressions.operand(query.source), query.stages);
  }

  /** How many subqueries have been planned. */
  int subqueries() {
    return subqueries;
  }

  Expr subquery(Expr source, List<StageContext> rules) {
    subqueries++;
    Plan plan = pipeline(source, rules);
    Stage last = plan.stages().get(rules.size() - 1);
    if (!Expr.Subquery.admits(last)) {
      throw SyntaxErrors.notInSubquery(last, rules.get(rules.size() - 1));
    }
    return new Expr.Subquery(plan);
  }

  private Plan pipeline(Expr source, List<StageContext> rules) {
    var stages = new ArrayList<Stage>(rules.size());
    for (StageContext rule : rules) {
      Stage stage = spans.put(stage(rule), rule);
      stages.add(stage);
      if (stage.terminal() && stages.size() < rules.size()) {
        throw SyntaxErrors.terminalNotLast(stage, rules.get(stages.size()));
      }
    }
    return new Plan(source, stages);
  }

  private Stage stage(StageContext rule) {
    return switch (rule.start.getType()) {
      case WHERE -> new Stage.Where(expressions.expression(((WhereStageContext) rule).predicate));
      case SELECT -> select((SelectStageContext) rule);
      case SORT -> sort((SortStageContext) rule);
      case FIRST -> first((FirstStageContext) rule);
      case SKIP_ -> new Stage.Skip(Literals.count(rule.stop, rule.stop, "skip"));
      case COUNT -> new Stage.Count();
      case DESCRIBE -> new Stage.Describe();
      case GET -> new Stage.Get(expressions.operand(((GetStageContext) rule).value));
      case AGGREGATE -> aggregate((AggregateStageContext) rule);
      case DISTINCT -> distinct((DistinctStageContext) rule);
      case RECURSE -> recurse((RecurseStageContext) rule);
      case GROUP_BY -> groupBy(((GroupByStageContext) rule).fields);
      case JOIN -> join((JoinStageContext) rule);
      case PLAIN_STAGE -> plain((PlainStageContext) rule);
      case SET -> assign((SetStageContext) rule);
      case CALL -> invoke(((CallStageContext) rule).method);
      default -> extension((ExtensionStageContext) rule);
    };
  }

  private Stage select(SelectStageContext rule) {
    return new Stage.Select(fields(rule.fields), rule.all != null);
  }

  private Stage join(JoinStageContext rule) {
    return new Stage.Join(
        alias(rule.name),
        expressions.operand(rule.source),
        expressions.expression(rule.condition),
        rule.left != null);
  }

  /** A built-in stage that has no grammar rule of its own. */
  private Stage plain(PlainStageContext rule) {
    String name = TokenTypes.lowerCase(rule.start);
    return switch (name) {
      case "percentile" -> percentile(rule);
      default -> throw new IllegalStateException("nothing plans the stage " + name);
    };
  }

  private Stage percentile(PlainStageContext rule) {
    if (rule.items.size() != 2 || rule.items.stream().anyMatch(item -> item.option != null)) {
      throw SyntaxErrors.at(
          rule.start,
          rule.stop,
          "percentile takes a value and a rank from 0 to 100",
          "write percentile latency 95");
    }
    Expr first = expressions.operand(rule.items.get(0).value);
    Expr second = expressions.operand(rule.items.get(1).value);
    boolean rankFirst = first instanceof Expr.Literal && !(second instanceof Expr.Literal);
    return rankFirst ? new Stage.Percentile(second, first) : new Stage.Percentile(first, second);
  }

  private List<Field> fields(List<FieldContext> rules) {
    var fields = new ArrayList<Field>(rules.size());
    for (FieldContext rule : rules) {
      String name =
          rule.alias == null
              ? text.substring(rule.start.getStartIndex(), rule.stop.getStopIndex() + 1)
              : alias(rule.alias);
      fields.add(new Field(name, expressions.operand(rule.value)));
    }
    return fields;
  }

  private static String alias(Token token) {
    String alias = Literals.name(token);
    if (alias.startsWith("$")) {
      throw SyntaxErrors.at(
          token,
          "an alias cannot start with '$'",
          "such names are kept for meta members like $ref");
    }
    return alias;
  }

  private Stage sort(SortStageContext rule) {
    var keys = new ArrayList<Stage.SortKey>(rule.keys.size());
    for (SortKeyContext key : rule.keys) {
      boolean descending = key.direction != null && key.direction.getType() == DESC;
      keys.add(new Stage.SortKey(expressions.operand(key.value), descending));
    }
    return new Stage.Sort(keys);
  }

  private static Stage first(FirstStageContext rule) {
    String name = TokenTypes.lowerCase(rule.start);
    if (rule.n == null && name.equals("limit")) {
      throw SyntaxErrors.at(
          rule.start, "limit needs a number", "write limit 10, or first for one item");
    }
    return new Stage.First(rule.n == null ? 1 : Literals.count(rule.n, rule.n, name));
  }

  private Stage aggregate(AggregateStageContext rule) {
    AggregateKind kind = AggregateKind.valueOf(rule.start.getText().toUpperCase(Locale.ROOT));
    return new Stage.Aggregate(kind, expressions.operand(rule.value));
  }

  private Stage distinct(DistinctStageContext rule) {
    return new Stage.Distinct(rule.key == null ? null : expressions.operand(rule.key));
  }

  private Stage groupBy(List<FieldContext> rules) {
    if (rules.size() == 1 && rules.get(0).alias == null) {
      return new Stage.GroupBy(expressions.operand(rules.get(0).value));
    }
    List<Field> keys = fields(rules);
    var names = new TreeSet<String>(String.CASE_INSENSITIVE_ORDER);
    for (int i = 0; i < keys.size(); i++) {
      String name = keys.get(i).name();
      FieldContext rule = rules.get(i);
      if (name.equalsIgnoreCase("count")) {
        throw SyntaxErrors.at(
            rule.start,
            rule.stop,
            "a group key cannot be named 'count'",
            "group-by adds the count column itself; drop this key or give it another name");
      }
      if (!names.add(name)) {
        throw SyntaxErrors.repeated(rule.alias == null ? rule.start : rule.alias, "key", name);
      }
    }
    return new Stage.GroupBy(keys, true);
  }

  private Stage recurse(RecurseStageContext rule) {
    var via = new ArrayList<Expr>();
    var options = new HashSet<String>();
    Long maxDepth = null;
    boolean includeSelf = true;
    for (ItemContext item : rule.items) {
      if (item.option == null) {
        via.add(expressions.operand(item.value));
        continue;
      }
      String option = Literals.name(item.option).toLowerCase(Locale.ROOT);
      switch (option) {
        case "max-depth" -> maxDepth = maxDepth(item.value);
        case "include-self" -> includeSelf = includeSelf(item.value);
        default ->
            throw SyntaxErrors.at(
                item.option,
                "recurse has no option " + SyntaxErrors.quote(item.option),
                "its options are max-depth=3 and include-self=false");
      }
      if (!options.add(option)) {
        throw SyntaxErrors.repeated(item.option, "option", option);
      }
    }
    return new Stage.Recurse(via, maxDepth, includeSelf);
  }

  private static long maxDepth(OperandContext value) {
    long depth = Literals.count(value.start, value.stop, "max-depth");
    if (depth == 0) {
      throw SyntaxErrors.at(value.start, "max-depth must be at least 1", null);
    }
    return depth;
  }

  private static boolean includeSelf(OperandContext value) {
    int type = value.start.getType();
    if (value.start != value.stop || (type != TRUE && type != FALSE)) {
      throw SyntaxErrors.at(value.start, value.stop, "include-self takes true or false", null);
    }
    return type == TRUE;
  }

  private Stage assign(SetStageContext rule) {
    var assignments = new ArrayList<Stage.Assignment>(rule.assignments.size());
    for (AssignmentContext assignment : rule.assignments) {
      assignments.add(
          new Stage.Assignment(
              target(assignment.target), expressions.expression(assignment.value)));
    }
    return new Stage.Assign(assignments);
  }

  private Expr.Path target(OperandContext rule) {
    if (!(expressions.operand(rule) instanceof Expr.Path path) || path.on() != null) {
      throw SyntaxErrors.at(
          rule.start,
          rule.stop,
          "set writes to a path that starts at the item",
          "use members and literal indexes only: set stats.slots[0] = 1");
    }
    for (Segment segment : path.segments()) {
      if (segment instanceof Segment.Meta) {
        throw SyntaxErrors.at(
            rule.start, rule.stop, "set cannot write to or through a meta member", null);
      }
    }
    return path;
  }

  private Stage invoke(OperandContext rule) {
    if (rule.start == rule.stop && rule.start.getType() == NAME) {
      return new Stage.Invoke(null, Literals.name(rule.start), List.of());
    }
    if (expressions.operand(rule) instanceof Expr.Call call && endsInArguments(rule)) {
      return new Stage.Invoke(call.on(), call.name(), call.args());
    }
    throw SyntaxErrors.at(
        rule.start,
        rule.stop,
        "call needs a method",
        "write call heal(10), or with a receiver and always parentheses: call inventory.clear()");
  }

  // A parameter and `(c ? a : b)` are calls in a plan too, but they name no method.
  private static boolean endsInArguments(OperandContext rule) {
    return rule.suffixes.isEmpty()
        ? rule.head.args != null
        : rule.suffixes.get(rule.suffixes.size() - 1).args != null;
  }

  private Stage extension(ExtensionStageContext rule) {
    var name = new StringJoiner(".");
    for (Token part : rule.parts) {
      if (part.getText().startsWith("`")) {
        throw SyntaxErrors.at(part, "a stage name takes no backticks", null);
      }
      name.add(TokenTypes.lowerCase(part));
    }
    var args = new ArrayList<Expr>();
    var named = new ArrayList<Field>();
    var options = new HashSet<String>();
    for (ItemContext item : rule.items) {
      Expr value = expressions.operand(item.value);
      if (item.option == null) {
        args.add(value);
        continue;
      }
      String option = Literals.name(item.option);
      if (!options.add(option)) {
        throw SyntaxErrors.repeated(item.option, "option", option);
      }
      named.add(new Field(option, value));
    }
    return new Stage.Extension(name.toString(), args, named);
  }
}
