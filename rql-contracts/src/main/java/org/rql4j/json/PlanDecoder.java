package org.rql4j.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.AggregateKind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.internal.plan.Stage;
import org.rql4j.result.Code;
import org.rql4j.text.Suggestions;

/** Reads the shape of a plan and its stages. {@link PlanLimits} then judges their content. */
final class PlanDecoder {
  /** How many subqueries lie around the pipeline that is read. */
  private final int depth;

  private PlanDecoder(int depth) {
    this.depth = depth;
  }

  static Plan plan(JsonValue json) {
    // The version comes first: another one may well have other properties.
    checkVersion(json.get("rql"));
    json.allow("rql", "source", "stages");
    Plan plan = new PlanDecoder(0).pipeline(json);
    PlanLimits.check(plan, json.get("rql").string());
    return plan;
  }

  private Plan pipeline(JsonValue json) {
    return new Plan(expr(json, "source"), each(json.get("stages"), this::stage));
  }

  Expr subquery(JsonValue json) {
    if (depth == PlanLimits.MAX_SUBQUERY_DEPTH) {
      throw json.invalid("subqueries nest more than " + depth + " levels deep");
    }
    return new Expr.Subquery(new PlanDecoder(depth + 1).pipeline(json.allow("source", "stages")));
  }

  static void checkVersion(JsonValue version) {
    if (!List.of(Plan.VERSION, Plan.EXTENDED_VERSION).contains(version.string())) {
      throw version.refusal(
          Code.VERSION_UNSUPPORTED,
          "version '" + JsonValue.shorten(version.string()) + "' is not supported",
          "use \"rql\": \"" + Plan.VERSION + "\"");
    }
  }

  private Stage stage(JsonValue json) {
    String op = json.get("op").string();
    return switch (op) {
      case "where" -> new Stage.Where(expr(json.allow("op", "pred"), "pred"));
      case "select" -> select(json.allow("op", "all", "fields"));
      case "sort" -> new Stage.Sort(each(json.allow("op", "keys").get("keys"), this::sortKey));
      case "first" -> new Stage.First(json.allow("op", "n").get("n").integer());
      case "skip" -> new Stage.Skip(json.allow("op", "n").get("n").integer());
      case "count", "describe" -> {
        json.allow("op");
        yield op.equals("count") ? new Stage.Count() : new Stage.Describe();
      }
      case "get" -> new Stage.Get(expr(json.allow("op", "expr"), "expr"));
      case "sum", "min", "max", "avg", "median" ->
          new Stage.Aggregate(
              AggregateKind.valueOf(op.toUpperCase(Locale.ROOT)),
              expr(json.allow("op", "expr"), "expr"));
      case "percentile" ->
          new Stage.Percentile(expr(json.allow("op", "expr", "rank"), "expr"), expr(json, "rank"));
      case "join" -> join(json.allow("op", "name", "source", "pred", "left"));
      case "distinct" -> new Stage.Distinct(optionalExpr(json.allow("op", "expr"), "expr"));
      case "group-by" -> groupBy(json.allow("op", "expr", "fields"));
      case "recurse" -> recurse(json.allow("op", "via", "maxDepth", "includeSelf"));
      case "set" ->
          new Stage.Assign(each(json.allow("op", "assign").get("assign"), this::assignment));
      case "call" -> invoke(json.allow("op", "method", "args", "on"));
      default -> extension(json, op);
    };
  }

  private Stage select(JsonValue json) {
    boolean all = flag(json, "all", false);
    return new Stage.Select(all && !json.has("fields") ? List.of() : fields(json), all);
  }

  private Stage join(JsonValue json) {
    return new Stage.Join(
        json.get("name").string(),
        expr(json, "source"),
        expr(json, "pred"),
        flag(json, "left", false));
  }

  private Stage.SortKey sortKey(JsonValue json) {
    json.allow("expr", "desc");
    return new Stage.SortKey(expr(json, "expr"), flag(json, "desc", false));
  }

  private Stage groupBy(JsonValue json) {
    if (json.has("expr") == json.has("fields")) {
      throw json.invalid("'group-by' takes either 'expr' or 'fields'");
    }
    return json.has("expr")
        ? new Stage.GroupBy(expr(json, "expr"))
        : new Stage.GroupBy(fields(json), true);
  }

  private Stage recurse(JsonValue json) {
    List<Expr> via = json.has("via") ? exprs(json, "via") : List.of();
    if (via.isEmpty() && json.has("via")) {
      throw json.get("via").invalid("needs at least one expression, or else leave it out");
    }
    Long maxDepth = json.has("maxDepth") ? json.get("maxDepth").integer() : null;
    return new Stage.Recurse(via, maxDepth, flag(json, "includeSelf", true));
  }

  private Stage.Assignment assignment(JsonValue json) {
    json.allow("target", "value");
    if (!(expr(json, "target") instanceof Expr.Path target)) {
      throw json.get("target").invalid("the target of 'set' must be a path");
    }
    return new Stage.Assignment(target, expr(json, "value"));
  }

  private Stage invoke(JsonValue json) {
    return new Stage.Invoke(
        optionalExpr(json, "on"), json.get("method").string(), exprs(json, "args"));
  }

  private Stage extension(JsonValue json, String op) {
    if (op.isEmpty()) {
      throw json.invalid("a stage name is empty");
    }
    if (!Stage.Extension.isDottedName(op)) {
      throw json.refusal(
          Code.UNKNOWN_STAGE,
          "unknown stage '" + JsonValue.shorten(op) + "'",
          Suggestions.didYouMean(op, Stage.CORE_OPS));
    }
    json.allow("op", "args", "named");
    var options = new ArrayList<Field>();
    JsonValue named = json.find("named");
    if (named != null) {
      named.properties().forEach(name -> options.add(new Field(name, expr(named, name))));
    }
    return new Stage.Extension(op, json.has("args") ? exprs(json, "args") : List.of(), options);
  }

  /** A flag that is written only to turn its default around. */
  private static boolean flag(JsonValue json, String name, boolean byDefault) {
    JsonValue flag = json.find(name);
    if (flag != null && flag.bool() == byDefault) {
      throw flag.invalid("can only be " + !byDefault + "; leave it out for " + byDefault);
    }
    return flag == null ? byDefault : !byDefault;
  }

  private List<Field> fields(JsonValue stage) {
    return each(
        stage.get("fields"),
        field -> new Field(field.allow("name", "expr").get("name").string(), expr(field, "expr")));
  }

  private Expr expr(JsonValue owner, String name) {
    return ExprDecoder.expr(owner.get(name), this);
  }

  private @Nullable Expr optionalExpr(JsonValue owner, String name) {
    return owner.has(name) ? expr(owner, name) : null;
  }

  private List<Expr> exprs(JsonValue owner, String name) {
    return each(owner.get(name), json -> ExprDecoder.expr(json, this));
  }

  private static <T> List<T> each(JsonValue array, Function<JsonValue, T> decoder) {
    return array.elements().stream().map(decoder).toList();
  }
}
