package org.rql4j.internal.hint;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeModels;

/** Finds, from declared types alone, the members through which a type can be reached. */
final class Routes {
  private static final int MAX_LENGTH = 3;

  private Routes() {}

  /** A path of members. It is certain if it leads to one value that has the type sought. */
  record Route(String path, boolean isCertain) {}

  /** The shortest route from any of the types to the target; null if there is none. */
  static @Nullable Route find(Run run, List<TypeModel> from, TypeModel target) {
    var level = new LinkedHashMap<TypeModel, Route>();
    from.forEach(model -> level.put(model, new Route("", true)));
    var seen = new HashSet<>(from);
    for (int length = 0; length < MAX_LENGTH && !run.meter().isLate(); length++) {
      var owners = new LinkedHashMap<>(level);
      level.clear();
      for (Map.Entry<TypeModel, Route> owner : owners.entrySet()) {
        for (Member member : owner.getKey().members().all()) {
          Route before = owner.getValue();
          String path = (length == 0 ? "" : before.path + ".") + member.name();
          for (Class<?> type : Generics.mentioned(member.type())) {
            TypeModel model = KnownTypes.describable(run, type);
            boolean single = before.isCertain && type == Generics.raw(member.type());
            if (model != null && type.isAssignableFrom(target.type())) {
              return new Route(path, single && model == target);
            } else if (model != null && seen.add(model)) {
              level.put(model, new Route(path, single));
            }
          }
        }
      }
    }
    return null;
  }

  /** Whether the two share a base class of the application, and so may stand in one list. */
  static boolean areRelated(TypeModel one, TypeModel other) {
    for (Class<?> base = one.type(); base != null; base = base.getSuperclass()) {
      if (!TypeModels.isJdk(base) && base.isAssignableFrom(other.type())) {
        return true;
      }
    }
    return false;
  }
}
