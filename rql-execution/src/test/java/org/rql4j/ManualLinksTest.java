package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that what the manual points to exists: files, headings and imported classes. */
class ManualLinksTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root"));

  @Test
  void theReadmeListsEveryPage() throws IOException {
    assertThat(matches("\\]\\((docs/[^)#]+)", ROOT.resolve("README.md")))
        .containsAll(pagesIn("docs").stream().map(page -> "docs/" + page.getFileName()).toList());
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    for (Path page : pagesIn(".", "docs", "spec")) {
      for (String link : matches("\\]\\((?!https?:)([^) ]+)\\)", page)) {
        String[] fileAndAnchor = link.split("#", 2);
        Path file = link.startsWith("#") ? page : page.resolveSibling(fileAndAnchor[0]);
        assertThat(file).as("%s in %s", link, page).exists();
        if (fileAndAnchor.length > 1) {
          assertThat(matches("(?m)^#+ (.+)", file).stream().map(ManualLinksTest::anchor))
              .as("%s in %s", link, page)
              .contains(fileAndAnchor[1]);
        }
      }
    }
  }

  @Test
  void everyImportNamesAClassOfTheProject() throws IOException {
    var sources = new ArrayList<Path>();
    for (String parent : List.of(".", "integrations", "tools")) {
      list(parent).forEach(module -> sources.add(module.resolve("src/main/java")));
    }
    for (Path page : pagesIn(".", "docs")) {
      for (String type : matches("(?m)^import (org\\.rql4j\\.[\\w.]+);", page)) {
        String file = type.replace('.', '/') + ".java";
        assertThat(sources)
            .as("%s in %s", type, page)
            .anyMatch(folder -> Files.exists(folder.resolve(file)));
      }
    }
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  private static List<String> matches(String regex, Path page) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(page))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<Path> pagesIn(String... folders) throws IOException {
    var pages = new ArrayList<Path>();
    for (String folder : folders) {
      list(folder).stream().filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
    }
    assertThat(pages).isNotEmpty();
    return pages;
  }

  private static List<Path> list(String folder) throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
      return files.toList();
    }
  }
}
