package org.rql4j.internal.expr;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;
import org.rql4j.text.Suggestions;

/** {@code $type}, {@code $ref}, {@code $index} and the other meta members. */
final class MetaStep extends Step {
  static final List<String> NAMES = List.of("$type", "$ref", "$index", "$depth", "$count", "$path");

  /** Past this many, references are still right, but {@code ref} has to search for them. */
  private static final int MAX_REMEMBERED = 2_000;

  private final Segment.Meta segment;
  private final String name;
  private final boolean isType;
  private final boolean ofValue;
  private final StageInput input;
  private final boolean insideMethod;
  private final @Nullable String route;
  private int remembered;

  /** Set if the path starts at {@code $outer}. */
  @Nullable Frame ofOuter;

  /** The {@code route} is the text of the segments before this one, if they start at the item. */
  MetaStep(
      Run run,
      Segment.Meta segment,
      StageInput input,
      boolean insideMethod,
      @Nullable String route) {
    super(run);
    this.segment = segment;
    this.name = "$" + segment.name().toLowerCase(Locale.ROOT);
    this.isType = name.equals("$type");
    this.ofValue = isType || name.equals("$ref");
    this.input = input;
    this.insideMethod = insideMethod;
    this.route = route;
  }

  boolean needsPlace() {
    return name.equals("$path") || name.equals("$depth");
  }

  boolean needsIndex() {
    return name.equals("$index");
  }

  @Override
  public @Nullable Object apply(@Nullable Object value) {
    if (Row.withoutJoins(value) instanceof Row row && row.indexOf(name) >= 0) {
      return row.cell(row.indexOf(name));
    }
    if (ofValue) {
      return ofValue(value);
    }
    Place place = ofOuter == null ? run.cursor().place : ofOuter.outerPlace;
    return switch (name) {
      case "$index" -> input.index < 0 ? Missing.VALUE : (Object) input.index;
      case "$depth" -> place == null || place.depth() < 0 ? Missing.VALUE : (Object) place.depth();
      case "$path" -> path(place, value);
      case "$count" -> {
        if (!input.isCounted()) {
          yield unknown(
              "$count exists only in set values and call arguments",
              "count items with `| count`, and a list's elements with `.count()`");
        }
        yield insideMethod ? Missing.VALUE : (Object) input.count;
      }
      case "$outer" ->
          unknown(
              "$outer exists only at the start of a path in a subquery",
              "in a collection method, the names of the item around it need no prefix");
      case "$source" ->
          unknown(
              "$source exists only at the start of a subquery or of a join's source",
              "write a subquery, as in `($source.orders | count)`");
      default -> {
        String close = Suggestions.didYouMean(name, NAMES);
        yield unknown(
            "there is no meta member $" + segment.name(),
            close != null ? close : "the meta members are " + String.join(" ", NAMES));
      }
    };
  }

  private @Nullable Object ofValue(@Nullable Object value) {
    if (value == null) {
      return Missing.VALUE;
    }
    TypeModel model = run.model(value);
    return switch (model.kind()) {
      case MISSING, ERROR -> fromNothing(value);
      case LIST -> forEachOf(value);
      case ENTRY -> ofValue(((MapEntry) value).value());
      case ROW -> Row.unwrap(value) == value ? Missing.VALUE : ofValue(Row.unwrap(value));
      default -> isType ? model.name() : reference(value, model);
    };
  }

  private Object reference(Object value, TypeModel model) {
    if (model.kind() != Kind.OBJECT) {
      return Missing.VALUE;
    }
    run.meter().buildText(16);
    boolean shown = input.isShown() && remembered++ < MAX_REMEMBERED;
    return shown ? References.show(run, value) : References.of(run, value);
  }

  private Object path(@Nullable Place place, @Nullable Object value) {
    String path = place == null || run.kind(value).isNonValue() ? null : place.path();
    if (path == null || route == null) {
      return Missing.VALUE;
    }
    run.meter().buildText(path.length());
    return path + route;
  }

  private Object unknown(String message, String hint) {
    if (run.warnings().isFirst(Code.UNKNOWN_META, name)) {
      run.warn(Code.UNKNOWN_META, message, hint, segment);
    }
    return Missing.VALUE;
  }
}
