package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rql4j.Caller;
import org.rql4j.Engine;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

class CallersPageTest {
  public static final class Note {
    public String text;

    Note(String text) {
      this.text = text;
    }
  }

  @Test
  void theExamplesGiveWhatThePageShows() throws IOException {
    Map<String, List<Note>> notes =
        Map.of("ada", List.of(new Note("Buy tea")), "bo", List.of(new Note("Call Cy")));
    Engine engine =
        Engine.builder().source("notes", () -> notes.get(Caller.current())).mutations(true).build();
    Engine ada = engine.forCaller("ada");
    Engine bo = engine.forCaller("bo");

    QueryOptions write = QueryOptions.defaults().withMutation(true);
    QueryResult changed = ada.execute("notes | set text = 'Buy coffee'", write);
    QueryResult peeked = bo.execute("ref('Note@1')");
    QueryResult undone = bo.history().undo();

    AgentTools tools = AgentTools.of(engine).onWorkerThreads();
    AgentTools forBo = tools.forCaller("bo").readOnly();
    ToolResult answer = forBo.call("rql-query", Map.of("query", "notes | get text"), null);

    String results =
        Stream.of(changed, peeked, undone)
            .map(result -> ToolResult.of(result).text())
            .collect(Collectors.joining("\n\n"));
    assertThat(blocks("text")).containsExactly(results, answer.text());
  }

  /** The page's Java is this file's, apart from white space and imports. */
  @Test
  void thePageShowsThisCode() throws Exception {
    String code =
        Files.readString(Path.of("src/test/java/org/rql4j/tools/CallersPageTest.java"))
            .replaceAll("\\s", "");
    List<String> blocks = blocks("java");
    for (String line : blocks.get(0).split("\n")) {
      assertThat(Class.forName(line.replaceAll("import |;", ""))).isPublic();
    }
    assertThat(blocks.subList(1, blocks.size()))
        .isNotEmpty()
        .allSatisfy(block -> assertThat(code).contains(block.replaceAll("\\s", "")));
  }

  private static List<String> blocks(String language) throws IOException {
    String page = Files.readString(Path.of(System.getProperty("rql.root"), "docs/callers.md"));
    return Pattern.compile("(?s)```" + language + "\n(.*?)\n```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
