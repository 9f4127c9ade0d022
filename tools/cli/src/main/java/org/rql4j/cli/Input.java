package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;

/** A file named on the command line, where {@code -} is standard input. */
record Input(String name, CommandSpec command) {
  boolean isStandard() {
    return name.equals("-");
  }

  InputStream open() throws IOException {
    return isStandard() ? Rql.takeInput(command) : Files.newInputStream(Path.of(name));
  }

  /** The whole input as UTF-8, without a byte order mark. */
  String text() {
    try (InputStream in = open()) {
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(in.readAllBytes()))
          .toString()
          .replaceFirst("^\uFEFF", "");
    } catch (IOException e) {
      throw new CommandFailure("cannot read " + this, e);
    }
  }

  @Override
  public String toString() {
    return isStandard() ? "standard input" : name;
  }
}
