package org.rql4j.internal.plan;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Operator;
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

  /** How far down an expression lies, as each of the limits counts it. */
  private record Level(int depth, int nesting, int subqueries) {
    static final Level TOP = new Level(1, 1, 0);

    Level inside() {
      return new Level(depth + 1, nesting + 1, subqueries);
    }

    Level alongChain() {
      return new Level(depth + 1, nesting, subqueries);
    }

    Level inSubquery() {
      return new Level(depth + 1, nesting + 1, subqueries + 1);
    }
  }

  private final Deque<Pending> pending = new ArrayDeque<>();
  private final boolean mayBeExtended;
  private boolean extended;
  private int stageIndex = SOURCE;
  private int stageCount;
  private int nodes;
  private long characters;

  PlanChecker(boolean mayBeExtended) {
    this.mayBeExtended = mayBeExtended;
  }

  /** Checks the plan, and tells whether it has a form that RQL 0.1 lacks. */
  boolean check(Plan plan) {
    List<Stage> stages = plan.stages();
    countStages(stages);
    expr(plan.source(), Level.TOP);
    inspectPending();
    for (stageIndex = 0; stageIndex < stages.size(); stageIndex++) {
      stage(stages, stageIndex, Level.TOP);
      inspectPending();
    }
    return extended;
  }

  private void countStages(List<Stage> stages) {
    stageCount += stages.size();
    if (stageCount > PlanLimits.MAX_STAGES) {
      throw new RqlException(
          Code.INVALID_PLAN,
          "the plan has " + stageCount + " stages; the limit is " + PlanLimits.MAX_STAGES);
    }
  }

  private void stage(List<Stage> stages, int index, Level level) {
    Stage stage = stages.get(index);
    if (stage instanceof Stage.Extension extension) {
      name(extension.op(), "a stage name");
      if (!Stage.Extension.isDottedName(extension.op())) {
        throw refusal(Code.UNKNOWN_STAGE, "an extension stage needs a name such as 'game.near'");
      }
    }
    stage.writeTo(new StageCheck(level));
    if (stage.terminal() && index < stages.size() - 1) {
      throw invalid("'" + stage.op() + "' must be the last stage");
    }
  }

  private void noteExtended(String form) {
    extended = true;
    if (!mayBeExtended) {
      Code code = Stage.CORE_OPS.contains(form) ? Code.UNKNOWN_STAGE : Code.INVALID_PLAN;
      throw new RqlException(
          refusal(code, form + " is not part of RQL " + Plan.VERSION)
              .diagnostic()
              .withHint("use \"rql\": \"" + Plan.EXTENDED_VERSION + "\""));
    }
  }

  private final class StageCheck implements Stage.Parts {
    private final Level level;

    StageCheck(Level level) {
      this.level = level;
    }

    @Override
    public void require(boolean holds, String problem) {
      PlanChecker.this.require(holds, problem);
    }

    @Override
    public void beyondProtocol(String form) {
      noteExtended(form);
    }

    @Override
    public void name(String property, String name) {
      PlanChecker.this.name(name, "a name");
    }

    @Override
    public void number(String property, long number) {}

    @Override
    public void flag(String property, boolean value, String text) {}

    @Override
    public void expression(String property, Expr expr) {
      expr(expr, level);
    }

    @Override
    public void operand(String property, Expr expr) {
      expr(expr, level);
    }

    @Override
    public void operands(String property, List<Expr> exprs) {
      all(exprs, level);
    }

    @Override
    public void fields(List<Field> fields, boolean aliased) {
      PlanChecker.this.fields(fields, level);
    }

    @Override
    public void options(List<Field> options) {
      fields(options, true);
      distinctNames(options, "option");
    }

    @Override
    public void sortKeys(List<Stage.SortKey> keys) {
      keys.forEach(key -> expr(key.expr(), level));
    }

    @Override
    public void assignments(List<Stage.Assignment> assignments) {
      for (Stage.Assignment assignment : assignments) {
        expr(assignment.target(), level);
        require(assignment.target().on() == null, "the target of 'set' must start at the item");
        for (Segment segment : assignment.target().segments()) {
          require(
              !(segment instanceof Segment.Meta), "the target of 'set' cannot hold a meta member");
        }
        expr(assignment.value(), level);
      }
    }

    @Override
    public void call(@Nullable Expr receiver, String method, List<Expr> args) {
      PlanChecker.this.name(method, "a method name");
      optional(receiver, level);
      all(args, level);
    }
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
      next.expr().accept(new ExprCheck(next.level()));
    }
  }

  /** Checks one node, and queues its parts. */
  private final class ExprCheck implements Expr.Visitor<Expr> {
    private final Level level;

    ExprCheck(Level level) {
      this.level = level;
    }

    @Override
    public Expr literal(Expr.Literal literal) {
      constant(literal.value());
      return literal;
    }

    @Override
    public Expr list(Expr.ListOf list) {
      all(list.elements(), level.inside());
      return list;
    }

    @Override
    public Expr object(Expr.ObjectOf object) {
      fields(object.fields(), level.inside());
      distinctNames(object.fields(), "object key");
      return object;
    }

    @Override
    public Expr path(Expr.Path path) {
      for (Segment segment : path.segments()) {
        segment(segment);
      }
      optional(path.on(), level.inside());
      return path;
    }

    @Override
    public Expr operation(Expr.Operation operation) {
      arity(operation);
      operands(operation.args(), operation.previousLink() != null ? 0 : -1, level);
      return operation;
    }

    @Override
    public Expr call(Expr.Call call) {
      name(call.name(), "a function name");
      optional(call.on(), level.inside());
      operands(
          call.args(), call.isConditional() && isConditional(call.args().get(2)) ? 2 : -1, level);
      return call;
    }

    @Override
    public Expr subquery(Expr.Subquery subquery) {
      noteExtended("a subquery");
      Level inner = level.inSubquery();
      require(
          inner.subqueries() <= PlanLimits.MAX_SUBQUERY_DEPTH,
          "subqueries nest more than " + PlanLimits.MAX_SUBQUERY_DEPTH + " levels deep");
      List<Stage> stages = present(subquery.plan(), "a subquery's plan").stages();
      require(!stages.isEmpty(), "a subquery needs at least one stage");
      countStages(stages);
      expr(subquery.plan().source(), inner);
      for (int i = 0; i < stages.size(); i++) {
        stage(stages, i, inner);
        if (!Expr.Subquery.admits(stages.get(i))) {
          throw invalid("a subquery cannot hold '" + stages.get(i).op() + "'");
        }
      }
      return subquery;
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

  private void distinctNames(List<Field> fields, String what) {
    var seen = new HashSet<String>();
    for (Field field : fields) {
      if (!seen.add(field.name())) {
        throw invalid(repeated(what, field.name()));
      }
    }
  }

  static String repeated(String what, String name) {
    String shown =
        name.length() > LONGEST_NAME_SHOWN ? name.substring(0, LONGEST_NAME_SHOWN) + "…" : name;
    return "the " + what + " '" + shown + "' appears twice";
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
      constant(value);
    }
  }

  private void constant(@Nullable Object value) {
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
