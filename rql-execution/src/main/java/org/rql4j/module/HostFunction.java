package org.rql4j.module;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Parameter;

/**
 * A function that queries can use in any expression and as a source. Read queries run it, so it
 * must change nothing, and several threads may run it at once. Arguments are converted by the rules
 * of {@code set}. Immutable.
 */
public final class HostFunction {
  private final String name;
  private final List<Parameter> parameters;
  private final Body body;
  private final @Nullable String description;
  private final boolean method;

  private HostFunction(
      String name,
      List<Parameter> parameters,
      Body body,
      @Nullable String description,
      boolean method) {
    this.name = requireNonNull(name, "name");
    this.parameters = List.copyOf(parameters);
    this.body = requireNonNull(body, "body");
    this.description = description;
    this.method = method;
  }

  /**
   * A function that has no parameters yet. Its name is usually dotted, such as {@code shop.find}.
   */
  public static HostFunction of(String name, Body body) {
    return new HostFunction(name, List.of(), body, null, false);
  }

  /** A copy with one more parameter. */
  public HostFunction parameter(String name, Type type) {
    return with(new Parameter(name, type, false, null));
  }

  /** A copy with one more parameter, which a call may leave out. */
  public HostFunction optional(String name, Type type, @Nullable Object defaultValue) {
    return with(new Parameter(name, type, true, defaultValue));
  }

  /** A copy with one line for schemas and the guide. */
  public HostFunction describe(String description) {
    return new HostFunction(name, parameters, body, description, method);
  }

  /** A copy that {@code x.name(…)} also calls, with {@code x} as the first argument. */
  public HostFunction alsoAsMethod() {
    return new HostFunction(name, parameters, body, description, true);
  }

  /** The name by which queries call it. */
  public String name() {
    return name;
  }

  /** The parameters, in order. */
  public List<Parameter> parameters() {
    return parameters;
  }

  /** What it does. */
  public Body body() {
    return body;
  }

  /** See {@link #describe}. */
  public @Nullable String description() {
    return description;
  }

  /** See {@link #alsoAsMethod}. */
  public boolean method() {
    return method;
  }

  private HostFunction with(Parameter parameter) {
    var all = new ArrayList<>(parameters);
    all.add(parameter);
    return new HostFunction(name, all, body, description, method);
  }

  /**
   * What a function does. An {@link org.rql4j.result.RqlException} ends the statement with its
   * diagnostic; any other exception becomes an error value and one warning.
   */
  @FunctionalInterface
  public interface Body {
    /** Computes the result. */
    @Nullable Object apply(Arguments arguments) throws Exception;
  }
}
