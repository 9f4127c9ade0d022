package org.rql4j.agent.program;

import java.lang.ref.WeakReference;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.module.RqlModule;
import org.rql4j.result.RqlException;

/**
 * Finds the program's Spring context and logging, and links the modules of rql-spring and rql-jvm
 * to them. In a Spring Boot jar or an application server those are not on the class path.
 */
final class Libraries {
  private static final String SLF4J = "org.slf4j.LoggerFactory";
  private static final String LOG4J = "org.apache.logging.log4j.LogManager";
  private static final String CONTEXT =
      "org.springframework.context.support.AbstractApplicationContext";

  private final LoadedClasses classes;
  private final Instances instances;
  private @Nullable List<WeakReference<Object>> inHeap;
  private @Nullable Object context;
  private @Nullable Object logbackRoot;

  private List<RqlModule> modules = List.of();

  Libraries(LoadedClasses classes, Instances instances) {
    this.classes = classes;
    this.instances = instances;
  }

  /** Looks for a running Spring context unless it has one; true if it has found a new one. */
  boolean findContext() {
    if (context != null && isRunning(context)) {
      return false;
    }
    var candidates = new ArrayList<Object>();
    for (Class<?> application : classes.inUse("org.springframework.boot.SpringApplication")) {
      candidates.addAll(contextsOf(application));
    }
    if (candidates.isEmpty()) {
      candidates.addAll(contextsInHeap());
    }
    Object best = null;
    for (Object candidate : candidates) {
      if (isRunning(candidate) && (best == null || beanCount(candidate) > beanCount(best))) {
        best = candidate;
      }
    }
    context = best == null ? context : best;
    return best != null;
  }

  /** Only Boot lists its contexts. The heap is asked just once, as that is a pause. */
  private List<Object> contextsInHeap() {
    List<Class<?>> types = inHeap == null ? classes.inUse(CONTEXT) : List.of();
    if (!types.isEmpty()) {
      try {
        inHeap =
            types.stream()
                .flatMap(type -> instances.of(type).stream())
                .map(WeakReference::new)
                .toList();
      } catch (RqlException tooLong) {
        Command.current()
            .note("Spring's context was not looked for: " + Program.explained(tooLong));
      }
    }
    return inHeap == null
        ? List.of()
        : inHeap.stream().map(WeakReference::get).filter(Objects::nonNull).toList();
  }

  private List<Object> contextsOf(Class<?> application) {
    classes.open(application);
    Object hook = Reflection.read(application, "shutdownHook", null);
    if (hook != null
        && Reflection.read(hook.getClass(), "contexts", hook) instanceof Collection<?> all) {
      synchronized (hook.getClass()) {
        return new ArrayList<>(all);
      }
    }
    return List.of();
  }

  private static boolean isRunning(Object context) {
    return Boolean.TRUE.equals(ask(context, "isActive"))
        && Boolean.TRUE.equals(ask(context, "isRunning"));
  }

  private static int beanCount(Object context) {
    return ask(context, "getBeanDefinitionCount") instanceof Integer count ? count : 0;
  }

  private static @Nullable Object ask(Object target, String method) {
    try {
      return target.getClass().getMethod(method).invoke(target);
    } catch (ReflectiveOperationException notReady) {
      return null;
    }
  }

  /** Makes the modules anew, in place of the earlier ones. */
  @SuppressWarnings("unchecked") // That is what the method returns.
  List<RqlModule> link() {
    close();
    ClassLoader slf4j = loaderOf(SLF4J);
    ClassLoader log4j = loaderOf(LOG4J);
    ClassLoader program =
        context != null ? context.getClass().getClassLoader() : slf4j != null ? slf4j : log4j;
    try {
      modules =
          (List<RqlModule>)
              new Linker(program, slf4j != null, log4j != null)
                  .loadClass("org.rql4j.agent.libraries.LibraryModules")
                  .getMethod("all", Object.class, boolean.class)
                  .invoke(null, context, mayUseJdkLogging());
      for (Class<?> factory : classes.inUse(SLF4J).stream().limit(1).toList()) {
        logbackRoot = read(factory.getMethod("getILoggerFactory").invoke(null), "root");
      }
      return modules;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** Not if starting it would run a log manager or handlers that the program has named. */
  private boolean mayUseJdkLogging() {
    return !classes.inUse("java.util.logging.LogManager").isEmpty()
        || System.getProperties().stringPropertyNames().stream()
            .noneMatch(name -> name.matches("java\\.util\\.logging\\.(manager|config\\..*)"));
  }

  private @Nullable ClassLoader loaderOf(String name) {
    List<Class<?>> found = classes.inUse(name);
    return found.isEmpty() ? null : found.get(0).getClassLoader();
  }

  /** Stops copying the program's log. */
  void close() {
    for (RqlModule module : modules) {
      if (module instanceof AutoCloseable console) {
        try {
          console.close();
        } catch (Exception e) {
          throw new IllegalStateException(e);
        }
      }
    }
    modules = List.of();
    if (logbackRoot != null) {
      refreshAppenders(logbackRoot);
    }
  }

  /** Logback would hold a removed appender, and so the agent, until its next entry. */
  private void refreshAppenders(Object root) {
    Object list = read(read(root, "aai"), "appenderList");
    if (list != null) {
      ask(list, "asTypedArray");
    }
  }

  private @Nullable Object read(@Nullable Object owner, String field) {
    if (owner == null) {
      return null;
    }
    classes.open(owner.getClass());
    return Reflection.read(owner.getClass(), field, owner);
  }

  /** Takes a logging library from the program only if that has started it already. */
  private static final class Linker extends Redefiner {
    private final boolean slf4j;
    private final boolean log4j;

    Linker(@Nullable ClassLoader program, boolean slf4j, boolean log4j) {
      super("rql-libraries", program == null ? getPlatformClassLoader() : program);
      this.slf4j = slf4j;
      this.log4j = log4j;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("org.rql4j.jvm.")
          || name.startsWith("org.rql4j.spring.")
          || name.startsWith("org.rql4j.agent.libraries.")) {
        return copyOf(name);
      }
      boolean ours = name.startsWith("org.rql4j.") || (!slf4j && name.startsWith("org.slf4j."));
      return ours ? AGENT.loadClass(name) : super.loadClass(name, resolve);
    }

    @Override
    public @Nullable URL getResource(String name) {
      return log4j || !name.startsWith("org/apache/logging/") ? super.getResource(name) : null;
    }
  }
}
