package org.rql4j.internal.schema;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.format.TypeText;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Escapes;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.module.HostFunction;
import org.rql4j.result.Manifest;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.text.Suggestions;

/** The text of the schema tool. */
public final class SchemaText {
  private final Run run;
  private final Host host;
  private final Survey survey;
  private final TypeText.Mark[] marks;

  public SchemaText(Run run) {
    this.run = run;
    host = run.host();
    survey = new Survey(run);
    marks = host.mutations() ? new TypeText.Mark[] {TypeText.Mark.READ_ONLY} : new TypeText.Mark[0];
  }

  /** The sources, the host's functions and the types. */
  public String overview() {
    var lines = new StringJoiner("\n").add("sources:");
    for (Manifest.SourceDescriptor source : survey.sources()) {
      lines.add("  " + source.name() + ": " + source.type() + remark(source.description()));
    }
    for (HostFunction function : new TreeMap<>(host.functions()).values()) {
      lines.add("  " + function.name() + "(…)" + remark(function.description()));
    }
    lines.add(
        "types (members: name type; "
            + (host.mutations() ? "ro = read-only; " : "")
            + "derived types list only added members):");
    survey.shapes().forEach(shape -> lines.add(TypeText.line(shape)));
    List<TypeModel> reached = survey.reached();
    for (TypeModel model : reached) {
      TypeDescriptor type = Descriptors.of(host, model);
      Class<?> base = Descriptors.baseOf(model.type());
      lines.add(
          base != null && reached.stream().anyMatch(listed -> listed.type() == base)
              ? TypeText.derivedLine(type, Descriptors.of(host, run.models().of(base)), marks)
              : TypeText.line(type, marks));
    }
    return lines.toString();
  }

  /** Each type of that name in full, or an error line. */
  public String ofType(String name) {
    var lines = new LinkedHashSet<String>();
    for (TypeModel model : survey.known()) {
      Class<?> type = model.type();
      if (Stream.of(model.name(), type.getSimpleName(), type.getName())
          .anyMatch(name.strip()::equalsIgnoreCase)) {
        lines.add(TypeText.line(Descriptors.of(host, model), marks));
      }
    }
    if (!lines.isEmpty()) {
      return String.join("\n", lines);
    }
    if (survey.slowSource() != null) {
      return "error timeout: source '%s' took too long to read, so the search for type '%s' was cut short"
          .formatted(survey.slowSource(), oneLine(name));
    }
    List<String> names = survey.known().stream().map(TypeModel::name).distinct().toList();
    String close = Suggestions.didYouMean(name, names);
    return "error unknown-type: no type '" + oneLine(name) + "'" + remark(close);
  }

  /** The sources, with the types of their values. */
  public List<Manifest.SourceDescriptor> sources() {
    return List.copyOf(survey.sources());
  }

  /** The keys of the sources that hold JSON objects. */
  public List<TypeDescriptor> shapes() {
    return List.copyOf(survey.shapes());
  }

  /** The types that the overview lists. */
  public List<TypeModel> types() {
    return survey.reached();
  }

  private static String remark(@Nullable String text) {
    return text == null || text.isEmpty() ? "" : " — " + oneLine(text);
  }

  private static String oneLine(String text) {
    return text.chars().anyMatch(c -> Escapes.isControl((char) c)) ? Unparser.quote(text) : text;
  }
}
