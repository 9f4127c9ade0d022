package org.rql4j.internal.guide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rql4j.internal.text.Unparser;
import org.rql4j.result.Manifest;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.result.TypeDescriptor.MemberDescriptor;

/** Makes up queries that run on one engine, from its sources and their members. */
final class Examples {
  private static final Pattern LIST = Pattern.compile("List<(\\w+)>|list of (\\w+)");
  private static final Set<String> NUMBERS =
      Set.of("int", "long", "short", "float", "double", "BigDecimal");

  private final Manifest manifest;
  private final String source;
  private final TypeDescriptor type;

  private Examples(Manifest manifest, String source, TypeDescriptor type) {
    this.manifest = manifest;
    this.source = source;
    this.type = type;
  }

  /** Queries on the first list of objects or, failing that, on the first source. */
  static List<String> of(Manifest manifest) {
    for (Manifest.SourceDescriptor source : manifest.sources()) {
      Matcher list = LIST.matcher(source.type());
      if (list.matches()) {
        String element = list.group(1) != null ? list.group(1) : list.group(2);
        Optional<TypeDescriptor> type = named(manifest, element);
        if (type.isPresent() && !type.get().members().isEmpty()) {
          return new Examples(manifest, source.name(), type.get()).queries();
        }
      }
    }
    return manifest.sources().stream().limit(1).map(only -> only.name() + " | describe").toList();
  }

  private static Optional<TypeDescriptor> named(Manifest manifest, String name) {
    return manifest.types().stream().filter(type -> type.name().equals(name)).findFirst();
  }

  private List<String> queries() {
    Optional<String> text = member(m -> m.type().equals("string"));
    Optional<String> number = member(m -> NUMBERS.contains(m.type()));
    Optional<String> flag = member(m -> m.type().equals("bool"));
    Optional<String> kind =
        member(m -> named(manifest, m.type()).filter(t -> !t.values().isEmpty()).isPresent());
    String columns =
        Stream.of(
                Optional.of(type.kind().equals("object") ? "$ref" : "$type"),
                text,
                number.or(() -> flag))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" "));
    var queries = new ArrayList<String>();
    queries.add(
        source
            + text.map(name -> " | where " + name + " is not null").orElse("")
            + number.map(name -> " | sort " + name + " desc").orElse("")
            + " | first 5 | select "
            + columns);
    queries.add(source + " | group-by " + kind.orElse("$type"));
    if (manifest.mutations().enabled() && type.kind().equals("object")) {
      member(m -> m.writable() && m.type().equals("bool"))
          .map(name -> name + " = not " + name)
          .or(() -> member(m -> m.writable() && NUMBERS.contains(m.type())).map(n -> n + " = 1"))
          .ifPresent(assignment -> queries.add(source + " | first 1 | set " + assignment));
    }
    return queries;
  }

  /** The first member that fits, but not an id, which says little, nor one that is costly. */
  private Optional<String> member(Predicate<MemberDescriptor> fits) {
    return type.members().stream()
        .filter(m -> !m.explicitOnly() && !m.name().matches("(?i:id)|.*(Id|_id)") && fits.test(m))
        .map(m -> Unparser.name(m.name()))
        .findFirst();
  }
}
