package org.rql4j.spring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The starter's page of the manual. */
final class Manual {
  static final Path ROOT = Path.of(System.getProperty("rql.root"));

  private Manual() {}

  static String page() throws IOException {
    return Files.readString(ROOT.resolve("docs/spring-boot.md"));
  }

  /** The text from a heading to the next one. */
  static String section(String heading) throws IOException {
    return page().split("# " + heading + "\n", 2)[1].split("\n##", 2)[0];
  }

  static List<String> lines(String markdown, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(markdown)
        .results()
        .flatMap(block -> block.group(1).lines())
        .toList();
  }

  /** The queries of a transcript, each with its real answer. */
  static String replay(List<String> transcript) {
    return transcript.stream()
        .filter(line -> line.startsWith("> "))
        .map(line -> line + "\n" + Library.ask(line.substring(2)))
        .collect(Collectors.joining("\n"));
  }
}
