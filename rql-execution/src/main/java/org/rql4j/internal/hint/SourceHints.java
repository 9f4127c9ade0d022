package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/** The error for a query that starts with something that is no source. */
public final class SourceHints {
  private static final int MAX_LISTED = 30;

  private SourceHints() {}

  /** The {@code name} is what the query seems to have meant as a source's name, if anything. */
  public static RqlException unknown(Run run, Expr source, @Nullable String name) {
    Set<String> sources = run.host().sources().keySet();
    String example = sources.isEmpty() ? "range(0, 3)" : sources.iterator().next();
    var functions = new ArrayList<>(List.of("ref", "range"));
    functions.addAll(run.host().functions().keySet());
    var hint = new ArrayList<String>();
    String advice = advice(run, source, name);
    if (advice != null) {
      hint.add(advice);
    }
    hint.add("sources: " + listed(sources.stream()));
    hint.add("source functions: " + listed(functions.stream().map(function -> function + "(…)")));
    return run.failure(
        Code.UNKNOWN_SOURCE,
        "`"
            + Texts.shortened(Unparser.of(source))
            + "` is not a source; a query starts with one, such as `"
            + example
            + "`",
        MemberHints.joined(hint),
        source);
  }

  private static @Nullable String advice(Run run, Expr source, @Nullable String name) {
    Set<String> sources = run.host().sources().keySet();
    String pipeline = source instanceof Expr.Call ? asPipeline(source, sources) : null;
    if (pipeline != null) {
      return "write `" + pipeline + "`";
    } else if (name == null) {
      return null;
    } else if (sources.contains(name)) {
      return "continue with a stage, as in `" + name + " | where …` or `" + name + " | count`";
    }
    var candidates = new ArrayList<>(sources);
    candidates.addAll(run.host().functions().keySet());
    String close = Suggestions.didYouMean(name, candidates);
    if (close != null || sources.isEmpty()) {
      return close;
    }
    var known = new KnownTypes(run, List::of, 0);
    String type = typeNamed(known, name);
    if (type == null) {
      return null;
    }
    List<String> ways = new TypeHints(run, known).fromSources(type);
    return "for objects of a type, filter a source: "
        + (ways.isEmpty()
            ? "`" + sources.iterator().next() + " | where $ is " + type + "`"
            : ways.get(0));
  }

  /** A chain of stream methods on a source, as stages; null if it is anything else. */
  private static @Nullable String asPipeline(Expr chain, Set<String> sources) {
    if (!(chain instanceof Expr.Call call)) {
      return sources.contains(Unparser.of(chain)) ? Unparser.of(chain) : null;
    }
    String before = call.on() == null ? null : asPipeline(call.on(), sources);
    String name = call.name();
    String argument = call.args().size() == 1 ? Unparser.operand(call.args().get(0)) : "";
    String stage =
        switch (name) {
          case "stream", "toList" -> "";
          case "filter", "where" ->
              call.args().size() == 1 ? " | where " + Unparser.of(call.args().get(0)) : null;
          case "count", "size" ->
              argument.isEmpty() ? " | count" : " | where " + argument + " | count";
          case "map" -> " | select " + argument;
          case "sorted", "sort" -> " | sort " + (argument.isEmpty() ? "$" : argument);
          case "sum", "avg", "min", "max" ->
              " | " + name + " " + (argument.isEmpty() ? "$" : argument);
          case "limit" -> " | first " + argument;
          case "findFirst" -> " | first";
          case "select", "skip", "distinct" -> " | " + name + " " + argument;
          default -> null;
        };
    return before == null || stage == null ? null : before + stage.stripTrailing();
  }

  /** The type that {@code Enemy} or {@code enemies} would mean, judged without reading a source. */
  private static @Nullable String typeNamed(KnownTypes known, String name) {
    String singular = name.endsWith("ies") ? name.substring(0, name.length() - 3) + "y" : name;
    List<String> close =
        Suggestions.rank(singular, known.all().stream().map(TypeModel::name).toList());
    return close.stream()
        .min(Comparator.comparingInt(type -> Suggestions.distance(singular, type)))
        .orElse(Character.isUpperCase(name.charAt(0)) ? name : null);
  }

  private static String listed(Stream<String> names) {
    String text = names.limit(MAX_LISTED).collect(Collectors.joining(", "));
    return text.isEmpty() ? "none" : text;
  }
}
