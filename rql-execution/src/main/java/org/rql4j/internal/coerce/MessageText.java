package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;
import static org.rql4j.internal.value.Texts.shortened;

import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Articles;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.ErrorValue;
import org.rql4j.text.Suggestions;

/** Writes values for use in messages. Their secrets were masked when the query read them. */
public final class MessageText {

  private MessageText() {}

  /** A scalar as a query would write it, an object by its reference, anything else by its kind. */
  public static String value(Run run, @Nullable Object value) {
    if (value instanceof ErrorValue error) {
      return error.note() != null ? error.note() : "the error " + error.code().text();
    } else if (value == null) {
      return "null";
    }
    return switch (run.kind(value)) {
      case MISSING -> "missing";
      case NUMBER, BOOL, ENUM -> shortened(requireNonNull(Texts.printed(run, value)));
      case STRING, SCALAR -> Unparser.quote(shortened(requireNonNull(Texts.of(run, value))));
      case OBJECT -> References.show(run, value);
      default ->
          value instanceof ObjectLiteral
              ? "an object literal"
              : Articles.before(run.typeName(value));
    };
  }

  /** An expression as the query wrote it. */
  public static String expression(Expr expr) {
    return shortened(Unparser.of(expr));
  }

  /** The step to a map's entry, such as {@code ["pen"]} or {@code [7]}. */
  public static String key(Run run, @Nullable Object key) {
    String text = Texts.printed(run, key);
    if (text == null) {
      return "[" + value(run, key) + "]";
    }
    return "[" + (Numbers.isNumber(key) ? text : Unparser.quote(text)) + "]";
  }

  /** Up to 30 names, parted by commas. */
  public static String names(Collection<String> names) {
    String shown = names.stream().limit(30).collect(Collectors.joining(", "));
    return names.size() > 30 ? shown + " … (" + (names.size() - 30) + " more)" : shown;
  }

  /** The suggestions for a name as the end of a sentence; empty if none comes close. */
  static String suggestion(String name, Collection<String> candidates) {
    String close = Suggestions.didYouMean(name, candidates);
    return close == null ? "" : " (" + close + ")";
  }
}
