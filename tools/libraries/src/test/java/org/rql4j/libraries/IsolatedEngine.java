package org.rql4j.libraries;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.function.Supplier;

/** An engine in a class loader of its own, which shares nothing with the tests but the JDK. */
final class IsolatedEngine {
  private final ClassLoader loader;
  private final Object engine;

  IsolatedEngine(ClassLoader loader, Supplier<?> source) throws ReflectiveOperationException {
    this.loader = loader;
    Object builder = type("Engine").getMethod("builder").invoke(null);
    builder
        .getClass()
        .getMethod("source", String.class, Supplier.class)
        .invoke(builder, "xs", source);
    builder.getClass().getMethod("mutations", boolean.class).invoke(builder, true);
    Object budgets = type("options.Budgets").getMethod("defaults").invoke(null);
    Object timeout = type("options.Budget").getField("TIMEOUT_MS").get(null);
    Object patient =
        budgets
            .getClass()
            .getMethod("with", type("options.Budget"), long.class)
            .invoke(budgets, timeout, 60_000L);
    builder.getClass().getMethod("budgets", budgets.getClass()).invoke(builder, patient);
    engine = builder.getClass().getMethod("build").invoke(builder);
  }

  static URLClassLoader newLoader() {
    try {
      var urls = new ArrayList<URL>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        urls.add(new File(entry).toURI().toURL());
      }
      return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String render(String query, boolean mutation, String format) throws ReflectiveOperationException {
    Class<?> options = type("options.QueryOptions");
    Object asked =
        options
            .getMethod("withMutation", boolean.class)
            .invoke(options.getMethod("defaults").invoke(null), mutation);
    Object result =
        engine.getClass().getMethod("execute", String.class, options).invoke(engine, query, asked);
    Class<?> formats = type("format.OutputFormat");
    return (String)
        type("format.AgentFormat")
            .getMethod("render", result.getClass(), formats)
            .invoke(null, result, formats.getField(format).get(null));
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return loader.loadClass("org.rql4j." + name);
  }
}
