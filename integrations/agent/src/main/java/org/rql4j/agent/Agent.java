package org.rql4j.agent;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.ref.WeakReference;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/**
 * Starts the agent, and loads its classes from a folder of the jar that the program cannot see.
 *
 * <p>An agent's jar joins the program's class path for good, so this is its only visible class. It
 * also starts the agents of later versions, so what it expects of their jars must not change.
 */
public final class Agent extends ClassLoader {
  /**
   * Holds the heap walker's native library. It outlasts a detach, as the JVM cannot take back the
   * table in which that library marks objects, and each new copy would add one.
   */
  private static @Nullable Agent walker;

  private static WeakReference<@Nullable Callable<?>> server = new WeakReference<>(null);

  private final JarFile jar;
  private final String folder;

  private Agent(String name, Path jar, String folder, ClassLoader parent) throws IOException {
    super(name, parent);
    this.jar = new JarFile(jar.toFile(), false);
    this.folder = folder;
  }

  /** The entry for {@code -javaagent}. */
  public static void premain(@Nullable String unused, Instrumentation instrumentation) {
    agentmain(null, instrumentation);
  }

  /** The entry for a running JVM. A failure must not end the program. */
  public static synchronized void agentmain(@Nullable String jar, Instrumentation instrumentation) {
    try {
      Callable<?> running = server.get();
      if (running == null || running.call().equals(false)) {
        URL own = Agent.class.getProtectionDomain().getCodeSource().getLocation();
        start(jar == null ? Path.of(own.toURI()) : Path.of(jar), instrumentation);
      }
    } catch (Exception | LinkageError e) {
      System.err.println(
          "rql: the agent did not start: " + (e.getCause() == null ? e : e.getCause()));
    }
  }

  private static void start(Path jar, Instrumentation instrumentation) throws Exception {
    if (walker == null) {
      walker = new Agent("heap-walker", jar, "META-INF/rql/walker/", getPlatformClassLoader());
    }
    Object made =
        new Agent("rql-agent", jar, "META-INF/rql/classes/", walker)
            .loadClass("org.rql4j.agent.server.Server")
            .getConstructor(Instrumentation.class)
            .newInstance(instrumentation);
    server = new WeakReference<>((Callable<?>) made);
    ((Callable<?>) made).call();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream file = open(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = file.readAllBytes();
      // Threads keep the domains of the code that started them, so ours must not name this loader.
      return defineClass(name, bytes, 0, bytes.length, Agent.class.getProtectionDomain());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    try {
      return open(name);
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    URI found = URI.create("jar:" + Path.of(jar.getName()).toUri() + "!/" + folder + name);
    return Collections.enumeration(
        jar.getEntry(folder + name) == null ? List.of() : List.of(found.toURL()));
  }

  private @Nullable InputStream open(String name) throws IOException {
    ZipEntry entry = jar.getEntry(folder + name);
    return entry == null ? null : jar.getInputStream(entry);
  }
}
