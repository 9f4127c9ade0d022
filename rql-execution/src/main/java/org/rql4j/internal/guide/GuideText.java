package org.rql4j.internal.guide;

import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.rql4j.module.Guide;
import org.rql4j.module.HostFunction;
import org.rql4j.result.Manifest;

/** Puts the guide together: the language, the sources, examples, and each module's section. */
public final class GuideText {
  private GuideText() {}

  public static String of(
      Manifest manifest, Collection<HostFunction> functions, List<Guide> guides) {
    var sections = new StringJoiner("\n\n").add(Language.READING);
    if (manifest.mutations().enabled()) {
      sections.add(Language.CHANGING.formatted(manifest.mutations().maxTargets()));
    }
    var sources = new StringJoiner("\n", "## Sources\n\n", "").setEmptyValue("");
    for (Manifest.SourceDescriptor source : manifest.sources()) {
      sources.add("- `" + source.name() + "`: " + source.type() + remark(source.description()));
    }
    for (HostFunction function : functions) {
      sources.add("- `" + function.name() + "(…)`" + remark(function.description()));
    }
    if (sources.length() > 0) {
      sections.add(sources.toString());
    }
    List<String> examples = Examples.of(manifest);
    if (!examples.isEmpty()) {
      sections.add("```rql\n" + String.join("\n", examples) + "\n```");
    }
    for (Guide guide : guides) {
      sections.add("## " + oneLine(guide.topic())).add(guide.markdown().strip());
    }
    return sections.toString();
  }

  private static String remark(@Nullable String description) {
    return description == null || description.isBlank() ? "" : " — " + oneLine(description);
  }

  private static String oneLine(String text) {
    return text.strip().replaceAll("\\s*\\R\\s*", " ");
  }
}
