package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.plan.Expr;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;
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
    var hint = new StringJoiner("; ");
    if (name != null) {
      var candidates = new ArrayList<>(sources);
      candidates.addAll(run.host().functions().keySet());
      String close = Suggestions.didYouMean(name, candidates);
      String type = typeNamed(run, name);
      if (sources.contains(name)) {
        hint.add("continue with a stage, as in `" + name + " | where …` or `" + name + " | count`");
      } else if (close != null) {
        hint.add(close);
      } else if (type != null) {
        hint.add(
            "for objects of a type, filter a source: `" + example + " | where $ is " + type + "`");
      }
    }
    hint.add("sources: " + listed(sources.stream()));
    hint.add("source functions: " + listed(functions.stream().map(function -> function + "(…)")));
    return run.failure(
        Code.UNKNOWN_SOURCE,
        "`"
            + shortened(PlanText.of(source))
            + "` is not a source; a query starts with one, as in `"
            + example
            + " | first 5`",
        hint.toString(),
        source);
  }

  /** The type that {@code Enemy} or {@code enemies} would mean, judged without reading a source. */
  private static @Nullable String typeNamed(Run run, String name) {
    var known = new KnownTypes(run, List::of, 0);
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

  private static String shortened(String text) {
    return text.length() > 80 ? text.substring(0, 80) + "…" : text;
  }
}
