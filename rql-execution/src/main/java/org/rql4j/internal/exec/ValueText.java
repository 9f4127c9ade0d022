package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Coercion;
import org.rql4j.internal.coerce.ConversionException;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.run.Inputs;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.BoundSource;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Reads one value that a host's own tool was given as RQL text. */
public final class ValueText {
  private static final String FORMS =
      "write a number, true, false, null, text in quotes, [a, b], {key: value} or ref(\"Type#id\")";

  private ValueText() {}

  /** The statement to parse for a value: only a list can start a query with any expression. */
  public static String asQuery(String value) {
    return "[" + value + "]";
  }

  /** The value as the type. Whatever is wrong with it is thrown as an {@link RqlException}. */
  public static @Nullable Object coerce(Run run, List<Statement> parsed, Type type) {
    try {
      return Coercion.of(run).toStore(evaluate(run, valueOf(parsed)), type, null, null);
    } catch (ConversionException refusal) {
      throw new RqlException(Code.COERCION_FAILED, refusal.reason());
    }
  }

  private static Expr valueOf(List<Statement> parsed) {
    Plan plan = parsed.size() == 1 ? parsed.get(0).plan() : null;
    if (plan != null
        && plan.stages().isEmpty()
        && plan.source() instanceof Expr.ListOf list
        && list.elements().size() == 1) {
      return list.elements().get(0);
    }
    throw new RqlException(Code.SYNTAX_ERROR, "the text is not one RQL value", FORMS);
  }

  private static @Nullable Object evaluate(Run run, Expr value) {
    var binder = new Binder(run, new Inputs(Map.of(), run.host().clock()));
    if (!(value instanceof Expr.Path)) {
      Object single = BoundSource.bind(binder, new Expr.ListOf(List.of(value))).value();
      return ((List<?>) requireNonNull(single)).get(0);
    }
    try {
      return BoundSource.bind(binder, value).value();
    } catch (RqlException e) {
      // Mostly this is a text that lacks its quotes.
      boolean unknown = e.diagnostic().code() == Code.UNKNOWN_SOURCE;
      throw unknown
          ? new RqlException(
              Code.UNKNOWN_SOURCE,
              "`" + MessageText.expression(value) + "` is neither a value nor a source",
              FORMS)
          : e;
    }
  }
}
