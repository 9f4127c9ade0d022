package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.module.Source;
import org.rql4j.text.Suggestions;

/** Says where the objects that an {@code is} test missed can be found. */
final class TypeHints {
  private final Run run;
  private final KnownTypes known;

  TypeHints(Run run, KnownTypes known) {
    this.run = run;
    this.known = known;
  }

  String forNoMatch(TypeUse use) {
    String name = use.name().toLowerCase(Locale.ROOT);
    String tool = run.host().hints().schemaTool();
    String schema = (tool == null ? "the schema tool" : tool) + " lists the types";
    List<TypeModel> matching = known.all().stream().filter(model -> model.is(name)).toList();
    if (matching.isEmpty()) {
      List<String> names = known.all().stream().map(TypeModel::name).distinct().toList();
      String close = Suggestions.didYouMean(use.name(), names);
      return close != null ? close : "no known type has that name; " + schema;
    }
    var ways = new ArrayList<String>();
    String test = "where $ is " + use.name();
    Routes.Route route = Routes.find(run, use.tested, matching.get(0));
    if (route != null) {
      ways.add("`get " + route.path() + " | " + test + "`");
    }
    if (ways.isEmpty()) {
      ways.addAll(fromSources(use.name()));
    }
    return ways.isEmpty()
        ? "`recurse | " + test + "` looks below the items; " + schema
        : "such objects can be reached with " + String.join(" or ", ways);
  }

  /** Up to three queries that reach objects of the type, judged by the sources' declared types. */
  List<String> fromSources(String typeName) {
    String name = typeName.toLowerCase(Locale.ROOT);
    TypeModel type = known.all().stream().filter(model -> model.is(name)).findFirst().orElse(null);
    var direct = new ArrayList<String>();
    var indirect = new ArrayList<String>();
    String test = " | where $ is " + typeName + "`";
    for (Source source : run.host().sources().values()) {
      TypeModel held = source.type() == null ? null : KnownTypes.describable(run, source.type());
      if (type == null || held == null) {
        continue;
      }
      Routes.Route route = Routes.find(run, List.of(held), type);
      if (held.type().isAssignableFrom(type.type())) {
        direct.add("`" + source.name() + test);
      } else if (route != null) {
        indirect.add("`" + source.name() + " | get " + route.path() + test);
      }
    }
    return (direct.isEmpty() ? indirect : direct).stream().limit(3).toList();
  }
}
