package org.rql4j.internal.guide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rql4j.internal.format.TypeText;
import org.rql4j.result.Manifest;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.result.TypeDescriptor.MemberDescriptor;

/** The lines for the types that a first question needs: the sources' own, then the nearest ones. */
final class MainTypes {
  /** The characters for all lines, and the greater number for those of the sources' own types. */
  private static final int ROOM = 420;

  private static final int ROOM_FOR_OWN = 900;
  private static final int MAX_MEMBERS = 20;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$.]+");

  private final List<String> lines = new ArrayList<>();
  private final Map<String, TypeDescriptor> shown = new HashMap<>();
  private int length;

  private MainTypes() {}

  static List<String> of(Manifest manifest, List<TypeDescriptor> shapes) {
    var types = new MainTypes();
    shapes.forEach(shape -> types.add(shape, ROOM_FOR_OWN));
    Set<String> own = namesIn(manifest.sources().stream().map(Manifest.SourceDescriptor::type));
    List<TypeDescriptor> first =
        manifest.types().stream().filter(type -> own.contains(type.name())).toList();
    first.forEach(type -> types.add(type, ROOM_FOR_OWN));
    Set<String> near =
        namesIn(
            first.stream().flatMap(type -> type.members().stream()).map(MemberDescriptor::type));
    manifest.types().stream()
        .filter(
            type ->
                !own.contains(type.name())
                    && (near.contains(type.name()) || own.contains(type.base())))
        .sorted(Comparator.comparing(type -> type.values().isEmpty()))
        .forEach(type -> types.add(type, ROOM));
    if (types.shown.size() < shapes.size() + manifest.types().size()) {
      types.lines.add("The schema tool has the other types.");
    }
    return types.lines;
  }

  private static Set<String> namesIn(Stream<String> typeTexts) {
    return typeTexts
        .flatMap(text -> WORD.matcher(text).results())
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private void add(TypeDescriptor full, int room) {
    TypeDescriptor base = shown.get(full.base());
    List<MemberDescriptor> members =
        full.members().stream()
            .filter(
                member ->
                    base == null
                        || base.members().stream()
                            .noneMatch(other -> other.name().equals(member.name())))
            .map(member -> new MemberDescriptor(member.name(), member.type(), false, false, null))
            .toList();
    boolean cut = members.size() > MAX_MEMBERS || full.values().size() > MAX_MEMBERS;
    var brief =
        new TypeDescriptor(
            full.name(),
            base == null ? null : full.base(),
            full.kind(),
            null,
            null,
            full.values().stream().limit(MAX_MEMBERS).toList(),
            members.stream().limit(MAX_MEMBERS).toList(),
            List.of());
    String line = "- " + TypeText.line(brief) + (cut ? " …" : "");
    if (length + line.length() <= room) {
      lines.add(line);
      length += line.length();
      shown.put(full.name(), full);
    }
  }
}
