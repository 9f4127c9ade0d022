package org.rql4j.internal.type;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.Parameter;

/**
 * One overload that {@code call} may invoke. It is edited only while its type is being modelled.
 */
public final class HostMethod implements MethodSpec<Object> {
  private final String name;
  private final Type resultType;
  private final Body<Object> body;
  private final @Nullable Method reflected;
  private final List<Parameter> parameters = new ArrayList<>();
  private final List<Requirement<BiPredicate<Object, Arguments>>> requirements = new ArrayList<>();
  private final List<BiFunction<Object, Arguments, @Nullable String>> checks = new ArrayList<>();
  private @Nullable String description;

  HostMethod(String name, Type resultType, Body<Object> body, @Nullable Method reflected) {
    this.name = name;
    this.resultType = resultType;
    this.body = body;
    this.reflected = reflected;
  }

  /** Wraps an accessible method of {@code owner}. */
  static HostMethod of(Method method, Class<?> owner) {
    Type result = Generics.resultType(method, owner);
    var wrapped =
        new HostMethod(
            method.getName(), result, (target, call) -> invoke(method, target, call), method);
    var declared = method.getParameters();
    for (int i = 0; i < declared.length; i++) {
      if (!isInvocation(declared[i].getType())) {
        wrapped.parameter(declared[i].getName(), Generics.parameterType(method, i, owner));
      }
    }
    wrapped.description = Annotations.description(method);
    return wrapped;
  }

  private static @Nullable Object invoke(Method method, Object target, Invocation call)
      throws Exception {
    Iterator<@Nullable Object> given = call.asList().iterator();
    Class<?>[] types = method.getParameterTypes();
    @Nullable Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      arguments[i] = isInvocation(types[i]) ? as(types[i], call) : given.next();
    }
    if (!Twins.isTwin(method)) {
      return method.invoke(target, arguments);
    }
    MethodHandle real = Twins.handle(method, false).bindTo(target);
    try {
      return real.invokeWithArguments(arguments);
    } catch (Throwable thrown) {
      throw new InvocationTargetException(thrown);
    }
  }

  private static boolean isInvocation(Class<?> type) {
    return type.getName().equals(Invocation.class.getName());
  }

  /** The call as an instance of the host's own copy of the interface, if it has one. */
  private static Object as(Class<?> type, Invocation call) {
    return type.isInstance(call)
        ? call
        : Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                (method.getDeclaringClass() == Object.class
                        ? method
                        : Invocation.class.getMethod(method.getName(), method.getParameterTypes()))
                    .invoke(call, arguments));
  }

  /** The same method, called through another declaration of it, such as a proxy's. */
  public HostMethod through(Method declaration) {
    return of(declaration, declaration.getDeclaringClass());
  }

  boolean hasSignatureOf(HostMethod other) {
    return name.equals(other.name) && erasedParameters().equals(other.erasedParameters());
  }

  private List<Class<?>> erasedParameters() {
    return parameters.stream().<Class<?>>map(parameter -> Generics.raw(parameter.type())).toList();
  }

  public String name() {
    return name;
  }

  public Type resultType() {
    return resultType;
  }

  /** The Java method behind it; null for one that an adapter added. */
  public @Nullable Method reflected() {
    return reflected;
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  /** Why an adapter refuses converted arguments; null if none does. */
  public @Nullable String refusal(Object target, Arguments arguments) {
    for (Requirement<BiPredicate<Object, Arguments>> requirement : requirements) {
      if (!requirement.test().test(target, arguments)) {
        return requirement.reason();
      }
    }
    for (BiFunction<Object, Arguments, @Nullable String> check : checks) {
      String reason = check.apply(target, arguments);
      if (reason != null) {
        return reason;
      }
    }
    return null;
  }

  public @Nullable String description() {
    return description;
  }

  /** Runs it, and lets what it throws pass unwrapped. */
  public @Nullable Object call(Object target, Invocation invocation) throws Throwable {
    try {
      return body.invoke(target, invocation);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** Such as {@code refund(double amount, string why)}. */
  public String signature(TypeNames names) {
    var text = new StringJoiner(", ", name + "(", ")");
    for (Parameter parameter : parameters) {
      text.add(names.of(parameter.type()) + " " + parameter.name());
    }
    return text.toString();
  }

  @Override
  public MethodSpec<Object> parameter(String name, Type type) {
    parameters.add(new Parameter(name, type, false, null));
    return this;
  }

  @Override
  public MethodSpec<Object> optional(String name, Type type, @Nullable Object defaultValue) {
    parameters.add(new Parameter(name, type, true, defaultValue));
    return this;
  }

  @Override
  public MethodSpec<Object> describe(String description) {
    this.description = description;
    return this;
  }

  @Override
  public MethodSpec<Object> require(BiPredicate<Object, Arguments> valid, String reason) {
    requirements.add(new Requirement<>(valid, reason));
    return this;
  }

  @Override
  public MethodSpec<Object> check(BiFunction<Object, Arguments, @Nullable String> refusal) {
    checks.add(refusal);
    return this;
  }
}
