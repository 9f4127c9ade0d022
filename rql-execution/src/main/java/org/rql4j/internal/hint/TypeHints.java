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
    for (Source source : run.host().sources().values()) {
      Class<?> type = source.type();
      if (ways.size() < 3 && type != null && type.isAssignableFrom(matching.get(0).type())) {
        ways.add("`" + source.name() + " | " + test + "`");
      }
    }
    return ways.isEmpty()
        ? "`recurse | " + test + "` looks below the items; " + schema
        : "such objects can be reached with " + String.join(" or ", ways);
  }
}
