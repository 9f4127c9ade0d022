package org.rql4j.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of the project that tests read. */
final class Repository {
  static final Path ROOT = Path.of(System.getProperty("rql.root"));
  static final Path VECTORS = ROOT.resolve("golden-vectors");

  private Repository() {}

  static String read(Path file) {
    try {
      return Files.readString(ROOT.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String read(String file) {
    return read(Path.of(file));
  }
}
