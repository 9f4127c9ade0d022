package org.rql4j.tools;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.exec.Context;
import org.rql4j.internal.exec.Workers;
import org.rql4j.json.PlainJson;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/**
 * One tool: its definition, and the call behind it. A call never throws for what the agent sent.
 * Immutable and thread-safe.
 */
public final class AgentTool {
  private final String name;
  private final String description;
  private final List<ToolParameter> parameters;
  private final boolean readOnly;
  private final Body body;

  /** The caller of the view that the tool works on. */
  private final @Nullable Object viewCaller;

  /** Runs with arguments that fit the parameters. */
  interface Body {
    ToolResult run(Map<String, ?> arguments, @Nullable Object caller);
  }

  AgentTool(
      String name,
      String description,
      List<ToolParameter> parameters,
      boolean readOnly,
      Body body) {
    this(name, description, parameters, readOnly, body, null);
  }

  private AgentTool(
      String name,
      String description,
      List<ToolParameter> parameters,
      boolean readOnly,
      Body body,
      @Nullable Object viewCaller) {
    this.viewCaller = viewCaller;
    this.name = name;
    this.description = description;
    this.parameters = List.copyOf(parameters);
    this.readOnly = readOnly;
    this.body = body;
  }

  /** Such as {@code rql-query}. */
  public String name() {
    return name;
  }

  /** What the agent reads before its first call. */
  public String description() {
    return description;
  }

  /** Whether it never changes anything. */
  public boolean readOnly() {
    return readOnly;
  }

  /** The parameters as a JSON Schema, made of plain maps, lists and scalars. */
  public Map<String, Object> inputSchema() {
    var properties = new LinkedHashMap<String, Object>();
    for (ToolParameter parameter : parameters) {
      var property = new LinkedHashMap<String, Object>();
      property.put("type", parameter.type().schemaName());
      if (!parameter.description().isEmpty()) {
        property.put("description", parameter.description());
      }
      properties.put(parameter.name(), property);
    }
    var schema = new LinkedHashMap<String, Object>();
    schema.put("type", "object");
    schema.put("properties", properties);
    schema.put(
        "required",
        parameters.stream().filter(ToolParameter::required).map(ToolParameter::name).toList());
    return schema;
  }

  /** The {@link #inputSchema()} as JSON text. */
  public String inputSchemaJson() {
    return PlainJson.write(inputSchema());
  }

  /**
   * Calls it with a JSON object of arguments; blank text stands for none.
   *
   * @param caller a label for who is asking. The host's hooks get it, and undo, redo and apply
   *     reach only what was done under an equal one. The tools of a view ignore it.
   */
  public ToolResult call(String json, @Nullable Object caller) {
    Object input;
    try {
      input = json.isBlank() ? null : PlainJson.read(json);
    } catch (RqlException malformed) {
      input = json;
    }
    var arguments = new LinkedHashMap<String, @Nullable Object>();
    if (input instanceof Map<?, ?> given) {
      given.forEach((key, value) -> arguments.put(String.valueOf(key), value));
    } else if (input != null) {
      return refusal("the input is not one JSON object with distinct keys", null);
    }
    return call(arguments, caller);
  }

  /**
   * Calls it with decoded arguments. A null counts as left out. An unknown name is refused, so that
   * a misspelt {@code dry_run} cannot turn a preview into a change.
   *
   * @param caller a label for who is asking. The host's hooks get it, and undo, redo and apply
   *     reach only what was done under an equal one. The tools of a view ignore it.
   */
  public ToolResult call(
      Map<String, ? extends @Nullable Object> arguments, @Nullable Object caller) {
    List<String> names = parameters.stream().map(ToolParameter::name).toList();
    for (String given : arguments.keySet()) {
      if (!names.contains(given)) {
        return refusal(
            "there is no argument '" + given + "'", Suggestions.didYouMean(given, names));
      }
    }
    for (ToolParameter parameter : parameters) {
      Object value = arguments.get(parameter.name());
      if (value == null && parameter.required()) {
        return refusal("the argument '" + parameter.name() + "' is missing", null);
      } else if (value != null && !parameter.type().accepts(value)) {
        return refusal(
            "'" + parameter.name() + "' must be a " + parameter.type().schemaName(), null);
      }
    }
    return Context.ofTool(viewCaller, caller).call(() -> run(arguments, caller));
  }

  private ToolResult run(Map<String, ?> arguments, @Nullable Object caller) {
    try {
      return body.run(arguments, caller);
    } catch (RqlException e) {
      return ToolResult.of(QueryResult.failure(e.diagnostic()));
    }
  }

  AgentTool callingAs(@Nullable Object caller) {
    return new AgentTool(name, description, parameters, readOnly, body, caller);
  }

  AgentTool around(AgentTools.Interceptor interceptor) {
    return with(
        (arguments, caller) -> {
          // An interceptor may proceed on a thread of its own.
          Context context = Context.current();
          return interceptor.call(
              this, arguments, () -> context.call(() -> run(arguments, caller)));
        });
  }

  AgentTool on(Workers workers) {
    return with(
        (arguments, caller) ->
            workers.call(Arrays.asList(name, arguments, viewCaller), () -> run(arguments, caller)));
  }

  private AgentTool with(Body outer) {
    return new AgentTool(name, description, parameters, readOnly, outer, viewCaller);
  }

  private ToolResult refusal(String message, @Nullable String suggestion) {
    String signature =
        parameters.stream()
            .map(p -> p.name() + (p.required() ? ": " : "?: ") + p.type().schemaName())
            .collect(Collectors.joining(", ", name + " takes {", "}"));
    return ToolResult.failure(
        Code.INVALID_VALUE, message, suggestion == null ? signature : suggestion + " " + signature);
  }
}
