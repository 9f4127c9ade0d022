package org.rql4j.agent.program;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;
import org.rql4j.text.Suggestions;

/** The classes that the program has loaded. It loads and initialises none. Thread-safe. */
final class LoadedClasses {
  private static final int MAX_LISTED = 8;

  private final Instrumentation instrumentation;
  private final Object unsafe;
  private final Method shouldBeInitialized;

  LoadedClasses(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
    try {
      Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
      open(type);
      unsafe = type.getMethod("getUnsafe").invoke(null);
      shouldBeInitialized = type.getMethod("shouldBeInitialized", Class.class);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this JVM does not tell which classes are initialised", e);
    }
  }

  /** Without arrays and the agent's own, as they were when the request first asked. */
  List<Class<?>> all() {
    return Command.current()
        .once(
            "classes",
            () -> {
              var all = new ArrayList<Class<?>>();
              for (Class<?> type : instrumentation.getAllLoadedClasses()) {
                if (!type.isArray() && type.getClassLoader() != Redefiner.AGENT && !isOurs(type)) {
                  all.add(type);
                }
              }
              return all;
            });
  }

  /** The initialised classes of exactly this name. */
  List<Class<?>> inUse(String name) {
    var found = new ArrayList<Class<?>>();
    for (Class<?> type : all()) {
      if (type.getName().equals(name) && isInitialized(type)) {
        found.add(type);
      }
    }
    return found;
  }

  /** The classes that a binary, source or simple name means: one for each loader that has it. */
  List<Class<?>> named(String written) {
    String name = written.strip().replace('$', '.');
    String last = name.substring(name.lastIndexOf('.') + 1);
    var exact = new ArrayList<Class<?>>();
    var own = new ArrayList<Class<?>>();
    var jdk = new ArrayList<Class<?>>();
    for (Class<?> type : all()) {
      String full = type.getName().endsWith(last) ? type.getName().replace('$', '.') : "?";
      if (full.equals(name)) {
        exact.add(type);
      } else if (full.endsWith("." + name) && !type.isAnnotation() && !name.isEmpty()) {
        (isJdk(type) ? jdk : own).add(type);
      }
    }
    // Nobody who asks for Order or Node means one of the JDK's insides.
    jdk.removeIf(type -> !type.getModule().isExported(type.getPackageName()) || !isPublic(type));
    List<Class<?>> found = !exact.isEmpty() ? exact : !own.isEmpty() ? own : jdk;
    var names = new TreeSet<String>();
    found.forEach(type -> names.add(type.getName()));
    if (names.size() > 1) {
      throw new RqlException(
          Code.INVALID_VALUE,
          names.size() + " classes are named " + PlanText.quote(written),
          "write one of "
              + String.join(", ", names.stream().limit(MAX_LISTED).toList())
              + (names.size() > MAX_LISTED ? ", …" : ""));
    } else if (found.isEmpty()) {
      throw new RqlException(
          Code.INVALID_VALUE,
          "the program has loaded no class " + PlanText.quote(written),
          hintFor(name));
    }
    return found;
  }

  private static boolean isPublic(Class<?> type) {
    return Modifier.isPublic(type.getModifiers());
  }

  private String hintFor(String name) {
    List<Class<?>> candidates =
        all().stream().filter(type -> !type.isHidden() && !isJdk(type)).toList();
    String simple = name.substring(name.lastIndexOf('.') + 1);
    var close = new ArrayList<String>();
    var simpleNames = new TreeSet<>(candidates.stream().map(LoadedClasses::simpleName).toList());
    List<String> ranked =
        simpleNames.contains(simple) ? List.of(simple) : Suggestions.rank(simple, simpleNames);
    for (String each : ranked) {
      candidates.stream()
          .filter(type -> simpleName(type).equals(each))
          .forEach(type -> close.add(type.getName()));
    }
    return close.isEmpty()
        ? "look for it with `classes | where name contains " + PlanText.quote(simple) + "`"
        : String.valueOf(Suggestions.didYouMean(close.stream().distinct().limit(3).toList()));
  }

  /** {@link Class#getSimpleName} would load the class around a nested one. */
  static String simpleName(Class<?> type) {
    String name = type.getName();
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
  }

  boolean isInitialized(Class<?> type) {
    try {
      return !(Boolean) shouldBeInitialized.invoke(unsafe, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** Opens the class's package to the agent's loader alone, so that it closes with a detach. */
  void open(Class<?> type) {
    Module ours = LoadedClasses.class.getModule();
    if (!type.getModule().isOpen(type.getPackageName(), ours)) {
      Map<String, Set<Module>> opened = Map.of(type.getPackageName(), Set.of(ours));
      instrumentation.redefineModule(
          type.getModule(), Set.of(), Map.of(), opened, Set.of(), Map.of());
    }
  }

  static boolean isJdk(Class<?> type) {
    String module = type.getModule().getName();
    return module != null
        && (module.startsWith("java.") || module.startsWith("jdk."))
        && !Proxy.isProxyClass(type);
  }

  /** Also those of an earlier agent that await collection, and what the agent has generated. */
  static boolean isOurs(Class<?> type) {
    return isOurs(type.getClassLoader()) || type.getName().equals("org.rql4j.agent.Agent");
  }

  private static boolean isOurs(@Nullable ClassLoader loader) {
    return loader != null
        && (loader.getClass().getName().equals("org.rql4j.agent.Agent")
            || isOurs(loader.getClass().getClassLoader()));
  }
}
