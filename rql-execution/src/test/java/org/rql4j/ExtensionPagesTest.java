package org.rql4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** Compiles and runs the code in the pages on adapters and modules. */
class ExtensionPagesTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final Pattern TYPE_NAME = Pattern.compile("(?:class|record) (\\w+)");

  @TempDir Path folder;

  @Test
  void theWalkThroughGivesTheOutputOnThePage() throws Exception {
    String page = page("adapters.md");
    Path classes = compile(page, "--class-path", CLASS_PATH);
    ClassLoader original = Thread.currentThread().getContextClassLoader();
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, original)) {
      Thread.currentThread().setContextClassLoader(loader);
      var engine = (Engine) loader.loadClass("game.Game").getMethod("engine").invoke(null);
      String shown = blocks(page, "rql").get(0);
      var session = new StringBuilder();
      for (String line : shown.lines().filter(line -> line.startsWith("> ")).toList()) {
        session
            .append(line)
            .append('\n')
            .append(answer(engine, line.substring(2), loader))
            .append("\n\n");
      }
      assertThat(session.toString().strip()).isEqualTo(shown.strip());
      assertThat(engine.guide()).contains("to change a spawner's pace");
    } finally {
      Thread.currentThread().setContextClassLoader(original);
    }
  }

  @Test
  void theModuleIsFoundOnTheModulePathAndOnTheClassPath() throws Exception {
    String page = page("modules.md");
    String libraries =
        Stream.of(CLASS_PATH.split(File.pathSeparator))
            .filter(
                entry ->
                    entry.matches(
                        ".*(rql-(contracts|parser|format|execution)(.target.classes|-[\\d.]+jar)|(jackson-(core|databind|annotations)|antlr4-runtime|slf4j-(api|nop)|asm|re2j|jspecify)-[\\d.]+jar)"))
            .collect(Collectors.joining(File.pathSeparator));
    String path = compile(page, "--module-path", libraries) + File.pathSeparator + libraries;
    String shown = blocks(page, "text").get(0);
    // The libraries that a jar bundles are still modules of their own here.
    assertThat(
            java(
                "--module-path",
                path,
                "--add-modules",
                "ALL-MODULE-PATH",
                "--module",
                "shop/shop.Main"))
        .isEqualToNormalizingNewlines(shown);
    assertThat(java("--class-path", path, "shop.Main")).isEqualToNormalizingNewlines(shown);
  }

  @Test
  void thePagesNameEveryCapability() throws IOException {
    for (Class<?> api : List.of(TypeAdapter.class, MemberTable.class, ModuleContext.class)) {
      String page = page(api == ModuleContext.class ? "modules.md" : "adapters.md");
      assertThat(
              Stream.of(api.getMethods())
                  .filter(method -> method.getDeclaringClass() == api)
                  .map(Method::getName)
                  .filter(name -> !name.equals("target") && !page.contains("`" + name + "`")))
          .as("methods of %s that the docs lack", api.getSimpleName())
          .isEmpty();
    }
  }

  private static String answer(Engine engine, String input, ClassLoader loader)
      throws ClassNotFoundException {
    Matcher call = Pattern.compile("engine\\.(schema|explain)\\(\"?(\\w+).*").matcher(input);
    if (call.matches()) {
      return call.group(1).equals("schema")
          ? engine.schema(call.group(2))
          : engine.explain(loader.loadClass("game." + call.group(2)));
    }
    String query =
        input.replaceFirst("^S ", "objects | get components | where \\$ is EnemySpawner ");
    QueryResult result =
        input.equals("engine.history().undo()")
            ? engine.history().undo()
            : engine.execute(
                query, QueryOptions.defaults().withMutation(input.matches("S \\| (set|call) .*")));
    return AgentFormat.render(result, OutputFormat.TABLE);
  }

  private Path compile(String page, String... options) throws IOException {
    Path classes = folder.resolve("classes");
    var arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-proc:none", "-d", classes.toString()));
    for (String source : blocks(page, "java")) {
      Matcher type = TYPE_NAME.matcher(source);
      arguments.add(
          Files.writeString(
                  folder.resolve((type.find() ? type.group(1) : "module-info") + ".java"), source)
              .toString());
    }
    var messages = new StringWriter();
    var writer = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(writer, writer, arguments.toArray(String[]::new));
    assertThat(status).as("%s", messages).isZero();
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve(RqlModule.class.getName()), blocks(page, "services").get(0));
    return classes;
  }

  private static String java(String... arguments) throws IOException {
    var command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(arguments));
    return new String(
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .start()
            .getInputStream()
            .readAllBytes(),
        UTF_8);
  }

  private static String page(String name) throws IOException {
    return Files.readString(Path.of(System.getProperty("rql.root"), "docs", name));
  }

  private static List<String> blocks(String page, String language) {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
