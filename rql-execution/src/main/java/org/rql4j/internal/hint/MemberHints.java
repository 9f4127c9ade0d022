package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.text.Suggestions;

/** Says what to write in place of a member that does not exist. */
public final class MemberHints {
  private static final int MAX_CANDIDATES = 200;
  private static final int MAX_LISTED = 12;
  private static final Set<String> METAS = Set.of("type", "ref", "path", "index", "depth");

  private final Run run;
  private final KnownTypes known;

  public MemberHints(Run run, KnownTypes known) {
    this.run = run;
    this.known = known;
  }

  /** The hint for a name that is spelled like a meta member, if it is. */
  public static @Nullable String asMeta(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    String meta = lowerCase.equals("class") ? "type" : lowerCase;
    return METAS.contains(meta) ? "did you mean $" + meta + "?" : null;
  }

  /** The hint for a name that these types lack; with none, for a name that was never read. */
  public @Nullable String on(String name, List<TypeModel> missedOn) {
    return on("", name, missedOn);
  }

  /** The {@code owner} is the path to the values that lack the name; empty for the item. */
  @Nullable String on(String owner, String name, List<TypeModel> missedOn) {
    List<TypeModel> types = missedOn.isEmpty() ? known.sampled() : missedOn;
    String explanation = fromAdapters(name, types);
    if (explanation != null) {
      return explanation;
    }
    var parts = new ArrayList<String>();
    add(parts, asMeta(name));
    List<String> close = suggestions(name, types);
    add(parts, Suggestions.didYouMean(close));
    if (close.stream().noneMatch(path -> path.endsWith("." + name))) {
      add(parts, elsewhere(owner, name, missedOn));
    }
    if (parts.isEmpty() && missedOn.size() == 1 && missedOn.get(0).resemblesContainer()) {
      parts.add("it looks like a container; " + ContainerHints.ADVICE);
    } else if (parts.isEmpty() && !types.isEmpty()) {
      add(parts, listing(name, types));
    }
    return parts.isEmpty() ? null : joined(parts);
  }

  private @Nullable String fromAdapters(String name, List<TypeModel> types) {
    for (TypeModel type : types) {
      for (TypeAdapter<?> adapter : type.adapters()) {
        try {
          String explanation = adapter.explainMissing(type.type(), name);
          if (explanation != null) {
            return explanation;
          }
        } catch (RuntimeException | LinkageError e) {
          throw run.adapters().failure(adapter, "explainMissing", e);
        }
      }
    }
    return null;
  }

  /** Clauses joined by semicolons, but for those that end in a question mark. */
  static String joined(List<String> clauses) {
    return String.join("; ", clauses).replace("?; ", "? ");
  }

  private static void add(List<String> parts, @Nullable String part) {
    if (part != null) {
      parts.add(part);
    }
  }

  String onRows(String name, List<String> columns, boolean groups) {
    String close = Suggestions.didYouMean(name, columns);
    String advice =
        "a row has only its columns: use '" + name + "' before select, or select it too";
    if (groups) {
      String keys = String.join(", ", columns.subList(0, columns.size() - 1));
      String averaged = name.equalsIgnoreCase("key") ? "…" : Unparser.name(name);
      advice =
          "a group has its columns and items: `select "
              + keys
              + ", avg = items.avg("
              + averaged
              + ")`";
    }
    return close == null ? advice : close + " " + advice;
  }

  private List<String> suggestions(String name, List<TypeModel> types) {
    var paths = new LinkedHashSet<String>();
    for (TypeModel type : types.subList(0, Math.min(types.size(), 16))) {
      paths.addAll(pathsOf(type));
    }
    String squeezed = name.replaceAll("[_-]", "");
    List<String> sameLetters = paths.stream().filter(squeezed::equalsIgnoreCase).toList();
    if (!sameLetters.isEmpty()) {
      return sameLetters;
    }
    Comparator<String> shallowFirst = Comparator.comparing(path -> path.split("\\.").length);
    return Suggestions.rank(
        name,
        paths,
        path -> path.substring(path.lastIndexOf('.') + 1),
        shallowFirst.thenComparing(Comparator.naturalOrder()));
  }

  /** The members, and the paths one or two levels into those that are structs. */
  private List<String> pathsOf(TypeModel type) {
    var paths = new ArrayList<String>();
    Map<String, TypeModel> level = Map.of("", type);
    for (int depth = 0; depth < 3; depth++) {
      var next = new LinkedHashMap<String, TypeModel>();
      level.forEach(
          (prefix, owner) -> {
            for (Member member : owner.members().all()) {
              if (paths.size() >= MAX_CANDIDATES) {
                return;
              }
              paths.add(prefix + member.name());
              TypeModel inner = KnownTypes.describable(run, Generics.raw(member.type()));
              if (inner != null && inner.kind() == Kind.STRUCT && inner != owner) {
                next.put(prefix + member.name() + ".", inner);
              }
            }
          });
      level = next;
    }
    return paths;
  }

  private @Nullable String elsewhere(String owner, String name, List<TypeModel> missedOn) {
    List<TypeModel> having = known.withMember(name);
    if (having.isEmpty()) {
      return null;
    }
    List<TypeModel> shown = having.subList(0, Math.min(3, having.size()));
    String owners = String.join(", ", shown.stream().map(TypeModel::name).toList());
    String start = "'" + name + "' is a member of " + owners + ": ";
    TypeModel first = shown.get(0);
    boolean sibling = missedOn.stream().anyMatch(model -> Routes.areRelated(model, first));
    Routes.Route route = sibling ? null : Routes.find(run, missedOn, first);
    String prefix = owner.isEmpty() ? "" : owner + ".";
    if (route != null && route.isCertain()) {
      return start + "use `" + prefix + route.path() + "." + Unparser.name(name) + "`";
    } else if (route != null) {
      return start + "`get " + prefix + route.path() + "`, then " + keeping("", first, name);
    }
    return owner.isEmpty() || sibling
        ? start + "keep those with " + keeping(owner, first, name)
        : null;
  }

  private static String keeping(String owner, TypeModel type, String name) {
    String member = (owner.isEmpty() ? "" : owner + ".") + Unparser.name(name);
    return "`where "
        + (owner.isEmpty() ? "$" : owner)
        + " is "
        + type.name()
        + "` or `where has("
        + member
        + ")`";
  }

  private static @Nullable String listing(String name, List<TypeModel> types) {
    TypeModel type = types.get(0);
    List<String> members =
        types.stream()
            .flatMap(each -> each.members().all().stream())
            .map(Member::name)
            .distinct()
            .sorted(
                Comparator.<String>comparingInt(member -> Suggestions.distance(name, member))
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    if (members.isEmpty()) {
      return type.kind() == Kind.OBJECT && type.isOpaque()
          ? type.name() + " is opaque; only the host can open it, with an adapter"
          : null;
    }
    int more = members.size() - MAX_LISTED;
    return "members: "
        + String.join(", ", members.subList(0, Math.min(MAX_LISTED, members.size())))
        + (more > 0 ? " … (" + more + " more)" : "")
        + "; if it is text, quote it: `"
        + Unparser.quote(name)
        + "`";
  }
}
