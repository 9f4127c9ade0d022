package org.rql4j.internal.guide;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.rql4j.module.HostFunction;
import org.rql4j.result.Manifest;
import org.rql4j.result.TypeDescriptor;

/**
 * Puts the guide together. The host comes first, as some clients keep only the first 2 KB: its
 * sources and their main types, then the language, examples, and each module's section.
 */
public final class GuideText {
  /** Past this length the list of sources leaves its descriptions to the schema. */
  private static final int ROOM_FOR_SOURCES = 900;

  private GuideText() {}

  /** The {@code shapes} are the keys of the sources that hold JSON objects. */
  public static String of(
      Manifest manifest,
      List<TypeDescriptor> shapes,
      Collection<HostFunction> functions,
      Map<String, String> guides) {
    var sections = new StringJoiner("\n\n").add(Language.OPENING);
    var host = new StringJoiner("\n", "## Sources\n\n", "").setEmptyValue("");
    List<String> described = sources(manifest, true);
    (String.join("\n", described).length() <= ROOM_FOR_SOURCES
            ? described
            : sources(manifest, false))
        .forEach(host::add);
    MainTypes.of(manifest, shapes).forEach(host::add);
    for (HostFunction function : functions) {
      host.add("- `" + function.name() + "(…)`" + remark(function.description()));
    }
    if (host.length() > 0) {
      sections.add(host.toString());
    }
    sections.add(Language.READING);
    if (manifest.mutations().enabled()) {
      sections.add(Language.CHANGING.formatted(manifest.mutations().maxTargets()));
    }
    List<String> examples = Examples.of(manifest);
    if (!examples.isEmpty()) {
      sections.add("```rql\n" + String.join("\n", examples) + "\n```");
    }
    guides.forEach((topic, markdown) -> sections.add("## " + oneLine(topic)).add(markdown));
    return sections.toString();
  }

  private static List<String> sources(Manifest manifest, boolean described) {
    return manifest.sources().stream()
        .map(
            source ->
                "- `"
                    + source.name()
                    + "`: "
                    + source.type()
                    + (described ? remark(source.description()) : ""))
        .toList();
  }

  private static String remark(@Nullable String description) {
    return description == null || description.isBlank() ? "" : " — " + oneLine(description);
  }

  private static String oneLine(String text) {
    return text.strip().replaceAll("\\s*\\R\\s*", " ");
  }
}
