package org.rql4j.internal.hint;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.SourcePath;
import org.rql4j.internal.text.Unparser;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.text.Suggestions;

/**
 * Ends a statement that took a source for a member, or a member for a source. Either would give an
 * answer that looks right, such as 0.
 */
public final class SourceNames {
  private SourceNames() {}

  /** Whether {@link #check} has anything to look at. */
  public static boolean hasSuspects(Uses uses) {
    for (NameUse use : uses.names) {
      if (isSuspect(use)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSuspect(NameUse use) {
    return !use.present && (use.readFromMap || use.wasTried()) && use.isBare() && !use.insideHas;
  }

  /** The check at the end of a statement. */
  public static void check(Run run, Plan plan, Uses uses, Supplier<NameChecks> checks) {
    for (NameUse use : uses.names) {
      if (!isSuspect(use)) {
        continue;
      }
      var path = new Expr.Path(null, use.path());
      SourcePath source = SourcePath.of(run.host(), use.path());
      if (source != null) {
        throw run.failure(
            Code.UNKNOWN_MEMBER,
            "no item has a member '"
                + use.name()
                + "', and a name is a source only at the start of a query or subquery",
            hint(plan, use, source),
            use.segment());
      }
      boolean nearSource =
          use.startsPipeline
              && !Suggestions.rank(use.name(), run.host().sources().keySet()).isEmpty();
      if (use.startsPipeline
          && (use.readFromMap ? nearSource : !checks.get().isKnown(use.name()))) {
        String member = nearSource ? null : checks.get().hintFor(path);
        Diagnostic unknown = SourceHints.unknown(run, path, use.name()).diagnostic();
        throw run.failure(
            Code.UNKNOWN_SOURCE,
            "'" + use.name() + "' is neither a source nor a member of the item",
            member == null
                ? unknown.hint()
                : MemberHints.joined(List.of(member, requireNonNull(unknown.hint()))),
            use.segment());
      }
    }
  }

  private static String hint(Plan plan, NameUse use, SourcePath source) {
    Expr.Call method = use.method;
    var path = new Expr.Path(null, use.path());
    String written = Unparser.of(method != null ? method : path);
    String subquery = method != null ? asStage(Unparser.of(path), method) : asList(use, source);
    String query = Unparser.of(plan);
    int at = query.lastIndexOf(written);
    // The first place may be the query's own source. Any third one leaves open which is meant.
    int first = query.indexOf(written, query.startsWith(written) ? 1 : 0);
    boolean whole = at > 0 && at == first && query.length() < 400;
    return "write `"
        + (whole
            ? query.substring(0, at) + subquery + query.substring(at + written.length())
            : subquery)
        + "`";
  }

  private static String asList(NameUse use, SourcePath source) {
    List<Segment> below = source.below();
    String name =
        Unparser.of(new Expr.Path(null, use.path().subList(0, use.path().size() - below.size())));
    String member = Unparser.of(new Expr.Path(null, below));
    if (member.equalsIgnoreCase("count") || member.equalsIgnoreCase("length")) {
      return "(" + name + " | count)";
    }
    boolean single = source.source().type() != null && !source.source().many();
    return "(" + name + " | get " + member + ")" + (single ? "[0]" : "");
  }

  private static String asStage(String source, Expr.Call method) {
    String name = method.name().toLowerCase(Locale.ROOT);
    List<Expr> args = method.args();
    String start = "(" + source + " | ";
    String filtered = args.isEmpty() ? start : start + "where " + Unparser.of(args.get(0)) + " | ";
    return switch (name) {
      case "count" -> filtered + "count)";
      case "any" -> "((" + filtered.substring(1) + "count) > 0)";
      case "all" -> "(" + start + "where not " + Unparser.operand(args.get(0)) + " | count) == 0)";
      case "first" -> filtered + "first)[0]";
      case "keys", "values" -> start + "get " + name.substring(0, name.length() - 1) + ")";
      default ->
          start
              + name
              + args.stream().map(arg -> " " + Unparser.operand(arg)).collect(Collectors.joining())
              + ")";
    };
  }
}
