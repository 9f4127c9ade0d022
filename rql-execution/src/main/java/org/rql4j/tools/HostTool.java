package org.rql4j.tools;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.PreparedQuery;
import org.rql4j.adapter.Parameter;
import org.rql4j.internal.exec.Waiter;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.TypeNames;
import org.rql4j.internal.value.BoundArguments;
import org.rql4j.module.HostFunction;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;
import org.rql4j.tools.ToolParameter.JsonType;

/** Defines a tool of the host's own, whose arguments and result are RQL values. */
final class HostTool {
  /** What every model provider takes. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w-]{0,63}");

  private static final Pattern PARAMETER = Pattern.compile("[A-Za-z_]\\w{0,63}");
  private static final Pattern RQL_VALUE =
      Pattern.compile("[\"'\\[{].*|[\\w.-]+\\(.*\\)", Pattern.DOTALL);

  private final Engine engine;
  private final HostFunction function;
  private final PreparedQuery encoding;

  HostTool(Engine engine, HostFunction function) {
    if (!NAME.matcher(function.name()).matches()) {
      throw new IllegalArgumentException(
          "a tool's name is a letter and up to 63 letters, digits, - and _, but this is: "
              + function.name());
    }
    for (Parameter parameter : function.parameters()) {
      if (!PARAMETER.matcher(parameter.name()).matches()) {
        throw new IllegalArgumentException(
            "a tool's parameter is named by up to 64 letters, digits and _, and no digit first, but this is: "
                + parameter.name());
      }
    }
    this.engine = engine;
    this.function = function;
    encoding = engine.prepare("[0] | get @value");
  }

  AgentTool define(boolean readOnly) {
    return new AgentTool(
        function.name(),
        requireNonNullElse(function.description(), ""),
        function.parameters().stream().map(HostTool::describe).toList(),
        readOnly,
        (arguments, caller) -> run(arguments, readOnly));
  }

  private static ToolParameter describe(Parameter parameter) {
    Class<?> type = Generics.raw(parameter.type());
    JsonType json = JsonType.STRING;
    if (type == boolean.class || type == Boolean.class) {
      json = JsonType.BOOLEAN;
    } else if (Number.class.isAssignableFrom(type) || (type.isPrimitive() && type != char.class)) {
      json = JsonType.NUMBER;
    }
    String description =
        json != JsonType.STRING || type == String.class
            ? ""
            : new TypeNames(Map.of()).of(parameter.type()) + ", as in an RQL set";
    return new ToolParameter(parameter.name(), json, description, !parameter.optional());
  }

  private ToolResult run(Map<String, ?> given, boolean readOnly) {
    var values = new ArrayList<@Nullable Object>();
    for (Parameter parameter : function.parameters()) {
      Object argument = given.get(parameter.name());
      try {
        values.add(
            argument == null ? parameter.defaultValue() : convert(argument, parameter.type()));
      } catch (RqlException e) {
        Diagnostic why = e.diagnostic();
        return ToolResult.failure(why.code(), parameter.name() + ": " + why.message(), why.hint());
      }
    }
    if (!readOnly) {
      Waiter.expectChange();
    }
    Object result;
    try {
      result = function.body().apply(new BoundArguments(function.parameters(), values));
    } catch (Exception e) {
      return threw(e);
    }
    return result == null ? new ToolResult("done", false) : ToolResult.of(encode(result));
  }

  private ToolResult threw(Exception thrown) {
    String message = function.name() + " threw " + Thrown.name(thrown);
    String detail = thrown.getMessage();
    // A text that holds a secret is encoded as an error.
    if (detail != null && encode(detail).items().equals(List.of(detail))) {
      message += ": " + detail;
    }
    return ToolResult.failure(Code.CALL_THREW, message, null);
  }

  /** The engine masks a text in a list, but takes a parameter's own text as it is. */
  private QueryResult encode(Object value) {
    return encoding.execute(Map.of("value", value instanceof String ? List.of(value) : value));
  }

  /** JSON has taken the quotes off a text, so {@code red} means {@code "red"}. */
  private @Nullable Object convert(Object argument, Type type) {
    if (!(argument instanceof String text)) {
      return engine.coerce(argument.toString(), type);
    } else if (type == String.class) {
      return text;
    }
    String value = text.strip();
    boolean isValue =
        RQL_VALUE.matcher(value).matches()
            || value.equals("null")
            || (!Generics.raw(type).isEnum() && engine.sourceNames().contains(value));
    return engine.coerce(isValue ? value : PlanText.quote(text), type);
  }
}
