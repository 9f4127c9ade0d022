package org.rql4j.plan;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/**
 * One walk over a plan for {@link PlanLimits#check}. It trusts nothing, nullness included, and
 * keeps its own stack.
 */
final class PlanChecker {
  private static final int SOURCE = -1;
  private static final int LONGEST_NAME_SHOWN = 60;

  private record Pending(Expr expr, Level level) {}

  /** How far down an expression lies, as each of the two limits counts it. */
  private record Level(int depth, int nesting) {
    static final Level TOP = new Level(1, 1);

    Level inside() {
      return new Level(depth + 1, nesting + 1);
    }

    Level alongChain() {
      return new Level(depth + 1, nesting);
    }
  }

  private final Deque<Pending> pending = new ArrayDeque<>();
  private int stageIndex = SOURCE;
  private int nodes;
  private long characters;

  void check(QueryPlan plan) {
    List<Stage> stages = plan.stages();
    if (stages.size() > PlanLimits.MAX_STAGES) {
      throw new RqlException(
          Code.INVALID_PLAN,
          "the plan has " + stages.size() + " stages; the limit is " + PlanLimits.MAX_STAGES);
    }
    expr(plan.source(), Level.TOP);
    inspectPending();
    for (stageIndex = 0; stageIndex < stages.size(); stageIndex++) {
      Stage stage = stages.get(stageIndex);
      stage(stage);
      inspectPending();
      if (stage.terminal() && stageIndex < stages.size() - 1) {
        throw invalid("'" + stage.op() + "' must be the last stage");
      }
    }
  }

  private void stage(Stage stage) {
    if (stage instanceof Stage.Where where) {
      expr(where.predicate(), Level.TOP);
    } else if (stage instanceof Stage.Select select) {
      require(!select.fields().isEmpty(), "'select' needs at least one field");
      fields(select.fields(), Level.TOP);
    } else if (stage instanceof Stage.Sort sort) {
      require(!sort.keys().isEmpty(), "'sort' needs at least one key");
      for (Stage.SortKey key : sort.keys()) {
        expr(key.expr(), Level.TOP);
      }
    } else if (stage instanceof Stage.First first) {
      require(first.n() >= 0, "'first' needs a number that is 0 or more");
    } else if (stage instanceof Stage.Skip skip) {
      require(skip.n() >= 0, "'skip' needs a number that is 0 or more");
    } else if (stage instanceof Stage.Get get) {
      expr(get.expr(), Level.TOP);
    } else if (stage instanceof Stage.Aggregate aggregate) {
      present(aggregate.kind(), "the kind of aggregate");
      expr(aggregate.expr(), Level.TOP);
    } else if (stage instanceof Stage.Distinct distinct) {
      optional(distinct.key(), Level.TOP);
    } else if (stage instanceof Stage.GroupBy groupBy) {
      groupBy(groupBy);
    } else if (stage instanceof Stage.Recurse recurse) {
      Long maxDepth = recurse.maxDepth();
      require(maxDepth == null || maxDepth >= 1, "the maximum depth must be 1 or more");
      all(recurse.via(), Level.TOP);
    } else if (stage instanceof Stage.Assign assign) {
      require(!assign.assignments().isEmpty(), "'set' needs at least one assignment");
      assign.assignments().forEach(this::assignment);
    } else if (stage instanceof Stage.Invoke invoke) {
      name(invoke.method(), "a method name");
      optional(invoke.receiver(), Level.TOP);
      all(invoke.args(), Level.TOP);
    } else if (stage instanceof Stage.Extension extension) {
      extension(extension);
    }
  }

  private void groupBy(Stage.GroupBy groupBy) {
    List<Field> keys = groupBy.keys();
    require(!keys.isEmpty(), "'group-by' needs at least one key");
    fields(keys, Level.TOP);
    require(
        groupBy.named() || (keys.size() == 1 && keys.get(0).name().equals("key")),
        "'group-by' without names takes one key, called 'key'");
    distinctNames(keys, new TreeSet<>(String.CASE_INSENSITIVE_ORDER), "group key");
    for (Field key : keys) {
      require(!key.name().equalsIgnoreCase("count"), "a group key cannot be called 'count'");
    }
  }

  private void assignment(Stage.Assignment assignment) {
    expr(assignment.target(), Level.TOP);
    require(assignment.target().on() == null, "the target of 'set' must start at the item");
    for (Segment segment : assignment.target().segments()) {
      require(!(segment instanceof Segment.Meta), "the target of 'set' cannot hold a meta member");
    }
    expr(assignment.value(), Level.TOP);
  }

  private void extension(Stage.Extension extension) {
    name(extension.op(), "a stage name");
    if (!Stage.Extension.isDottedName(extension.op())) {
      throw refusal(Code.UNKNOWN_STAGE, "an extension stage needs a name such as 'game.near'");
    }
    all(extension.args(), Level.TOP);
    fields(extension.named(), Level.TOP);
    distinctNames(extension.named(), new HashSet<>(), "option");
  }

  private void expr(@Nullable Expr expr, Level level) {
    if (level.depth() > PlanLimits.MAX_DEPTH) {
      throw invalid("an expression is more than " + PlanLimits.MAX_DEPTH + " levels deep");
    } else if (level.nesting() > PlanLimits.MAX_NESTING) {
      throw invalid(
          "calls, indexes and operators nest more than " + PlanLimits.MAX_NESTING + " levels deep");
    }
    countNode();
    pending.push(new Pending(present(expr, "an expression"), level));
  }

  private void inspectPending() {
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      inspect(next.expr(), next.level());
    }
  }

  private void inspect(Expr expr, Level level) {
    if (expr instanceof Expr.Path path) {
      for (Segment segment : path.segments()) {
        segment(segment);
      }
      optional(path.on(), level.inside());
    } else if (expr instanceof Expr.Literal literal) {
      literal(literal.value());
    } else if (expr instanceof Expr.Operation operation) {
      arity(operation);
      operands(operation.args(), operation.previousLink() != null ? 0 : -1, level);
    } else if (expr instanceof Expr.Call call) {
      name(call.name(), "a function name");
      optional(call.on(), level.inside());
      operands(
          call.args(), call.isConditional() && isConditional(call.args().get(2)) ? 2 : -1, level);
    } else if (expr instanceof Expr.ListOf list) {
      all(list.elements(), level.inside());
    } else if (expr instanceof Expr.ObjectOf object) {
      fields(object.fields(), level.inside());
      distinctNames(object.fields(), new HashSet<>(), "object key");
    }
  }

  private static boolean isConditional(Expr expr) {
    return expr instanceof Expr.Call call && call.isConditional();
  }

  /** The one at the position {@code link}, if any, continues its parent's chain. */
  private void operands(List<Expr> exprs, int link, Level parent) {
    for (int i = 0; i < exprs.size(); i++) {
      expr(exprs.get(i), i == link ? parent.alongChain() : parent.inside());
    }
  }

  private void optional(@Nullable Expr expr, Level level) {
    if (expr != null) {
      expr(expr, level);
    }
  }

  private void all(List<Expr> exprs, Level level) {
    for (Expr expr : exprs) {
      expr(expr, level);
    }
  }

  private void fields(List<Field> fields, Level level) {
    for (Field field : fields) {
      name(field.name(), "a field name or key");
      expr(field.expr(), level);
    }
  }

  private void distinctNames(List<Field> fields, Set<String> seen, String what) {
    for (Field field : fields) {
      String name = field.name();
      if (!seen.add(name)) {
        String shown =
            name.length() > LONGEST_NAME_SHOWN ? name.substring(0, LONGEST_NAME_SHOWN) + "…" : name;
        throw invalid("the " + what + " '" + shown + "' appears twice");
      }
    }
  }

  private void arity(Expr.Operation operation) {
    Operator operator = present(operation.operator(), "an operator");
    int given = operation.args().size();
    if (given != operator.arity()) {
      String wanted = operator.arity() == 1 ? "1 argument" : "2 arguments";
      throw refusal(Code.ARITY, "'" + operator.symbol() + "' takes " + wanted + ", not " + given);
    }
  }

  private void segment(Segment segment) {
    countNode();
    if (segment instanceof Segment.Member member) {
      name(member.name(), "a member name");
    } else if (segment instanceof Segment.Meta meta) {
      name(meta.name(), "a meta member name");
      require(!meta.name().startsWith("$"), "a meta member is named without its '$'");
    } else if (segment instanceof Segment.Key key) {
      Object value = present(key.key(), "a key").value();
      require(value instanceof String || value instanceof BigDecimal, "a key is text or a number");
      literal(value);
    }
  }

  private void literal(@Nullable Object value) {
    if (value instanceof String text) {
      countCharacters(text.length());
    } else if (value instanceof BigDecimal number) {
      if (!PlanLimits.admits(number)) {
        throw invalid(
            "a number is out of range: it can have %s digits and lie between 1e-%s and 1.79e308"
                .formatted(PlanLimits.MAX_DIGITS, PlanLimits.MAX_EXPONENT));
      }
      countCharacters(number.precision());
    } else if (value != null && !(value instanceof Boolean)) {
      throw invalid(
          "a literal is null, a Boolean, a String or a BigDecimal, not "
              + value.getClass().getName());
    }
  }

  private void name(@Nullable String name, String what) {
    if (name == null || name.isEmpty()) {
      throw invalid(what + " is empty");
    }
    countCharacters(name.length());
  }

  private void countNode() {
    if (++nodes > PlanLimits.MAX_NODES) {
      throw invalid("the plan has more than " + PlanLimits.MAX_NODES + " nodes");
    }
  }

  private void countCharacters(int count) {
    characters += count;
    if (characters > PlanLimits.MAX_CHARACTERS) {
      throw invalid("the plan holds more than " + PlanLimits.MAX_CHARACTERS + " characters");
    }
  }

  private <T> T present(@Nullable T part, String what) {
    if (part == null) {
      throw invalid(what + " is missing");
    }
    return part;
  }

  private void require(boolean holds, String problem) {
    if (!holds) {
      throw invalid(problem);
    }
  }

  private RqlException invalid(String problem) {
    return refusal(Code.INVALID_PLAN, problem);
  }

  private RqlException refusal(Code code, String problem) {
    String place = stageIndex == SOURCE ? "plan.source" : "plan.stages[" + stageIndex + "]";
    return new RqlException(code, place + ": " + problem);
  }
}
