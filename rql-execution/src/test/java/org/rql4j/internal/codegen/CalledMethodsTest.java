package org.rql4j.internal.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The emitters name the methods that generated code calls, and javac cannot check those names. */
class CalledMethodsTest {
  private static final Path EMITTERS = Path.of("src/main/java/org/rql4j/internal/codegen");
  private static final Pattern CALL =
      Pattern.compile("(?:call|metered)\\(\\s*(\\w+)\\.class,\\s*\"(\\w+)\"");

  @Test
  void everyNamedMethodExists() throws Exception {
    int checked = 0;
    for (String source : sources()) {
      for (MatchResult call : CALL.matcher(source).results().toList()) {
        assertThat(resolve(call.group(1), source).getDeclaredMethods())
            .as(call.group())
            .extracting(Member::getName)
            .contains(call.group(2));
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(50);
  }

  private static List<String> sources() throws IOException {
    var sources = new ArrayList<String>();
    try (Stream<Path> files = Files.list(EMITTERS)) {
      for (Path file : files.toList()) {
        sources.add(Files.readString(file));
      }
    }
    return sources;
  }

  private static Class<?> resolve(String name, String source) throws ClassNotFoundException {
    var imported = Pattern.compile("import ([\\w.]+\\." + name + ");").matcher(source);
    if (imported.find()) {
      return Class.forName(imported.group(1));
    }
    boolean own = Files.exists(EMITTERS.resolve(name + ".java"));
    return Class.forName((own ? Bytecode.class.getPackageName() : "java.lang") + "." + name);
  }
}
