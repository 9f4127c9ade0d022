package org.rql4j.agent.program;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A loader that makes its own copies of some of the agent's classes. */
abstract class Redefiner extends ClassLoader {
  static final ClassLoader AGENT = Redefiner.class.getClassLoader();

  Redefiner(String name, @Nullable ClassLoader parent) {
    super(name, parent);
  }

  final synchronized Class<?> copyOf(String name) throws ClassNotFoundException {
    Class<?> known = findLoadedClass(name);
    if (known != null) {
      return known;
    }
    try (InputStream file = AGENT.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = file.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length, Redefiner.class.getProtectionDomain());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
