package org.rql4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.parser.QueryParser;
import org.rql4j.result.RqlException;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/** The loop of {@code rql repl}. It uses only the three tools, so it works on any host. */
final class Repl {
  private static final Pattern OFFER =
      Pattern.compile("\nto make exactly these changes: (apply \\S+)\\z");
  private static final String HELP =
      """
      source | stage | …   run a query; one that ends in set or call is previewed first
      :schema [TYPE]       list the sources and types, or show one type
      :guide               show the language, with examples
      :undo, :redo         take back or repeat the last change
      :forget              keep the last change, so that :undo reaches the one before it
      :quit                leave""";

  private final ToolClient tools;
  private final Prompt prompt;
  private final PrintWriter out;
  private boolean allSucceeded = true;

  /** Where lines come from. Null is the end of the input. */
  interface Prompt {
    @Nullable String readQuery() throws IOException;

    default @Nullable String readAnswer(String question) throws IOException {
      return readQuery();
    }
  }

  Repl(ToolClient tools, Prompt prompt, PrintWriter out) {
    this.tools = tools;
    this.prompt = prompt;
    this.out = out;
  }

  /** Runs to the end of the input, and tells whether nothing failed. */
  boolean run() throws IOException {
    for (String line = prompt.readQuery(); line != null; line = prompt.readQuery()) {
      if (line.strip().matches(":q|:?quit|:?exit")) {
        break;
      }
      try {
        handle(line.strip());
      } catch (CommandFailure hostIsGone) {
        fail("error: " + hostIsGone.getMessage());
      }
    }
    return allSucceeded;
  }

  private void handle(String line) throws IOException {
    if (line.startsWith(":")) {
      String[] words = line.split("\\s+", 2);
      command(words[0], words.length > 1 ? words[1] : "");
    } else if (mutates(line)) {
      previewAndApply(line);
    } else if (!line.isEmpty()) {
      show(tools.call(AgentTools.QUERY, Map.of("query", line)));
    }
  }

  private void command(String name, String argument) {
    if (!argument.isEmpty() && !name.equals(":schema")) {
      fail("error: only :schema takes an argument");
      return;
    }
    switch (name) {
      case ":help" -> out.println(HELP);
      case ":guide" -> out.println(tools.guide());
      case ":schema" -> show(tools.call(AgentTools.SCHEMA, Map.of("type", argument)));
      case ":undo", ":redo", ":forget" -> {
        ToolResult result = mutate(name.substring(1), false);
        show(
            new ToolResult(
                result.text().replace("send `forget`", "type :forget"), result.isError()));
      }
      default -> fail("error: there is no command " + name + "\n" + HELP);
    }
  }

  private void previewAndApply(String query) throws IOException {
    ToolResult preview = mutate(query, true);
    Matcher offer = OFFER.matcher(preview.text());
    if (preview.isError() || !offer.find()) {
      show(preview);
      return;
    }
    out.println(AlignedTables.of(preview.text().substring(0, offer.start())));
    String answer = prompt.readAnswer("Apply? [y/N] ");
    if (answer != null && answer.strip().matches("(?i)y|yes")) {
      show(mutate(offer.group(1), false));
    } else {
      out.println("Nothing changed.");
    }
  }

  private ToolResult mutate(String query, boolean dryRun) {
    return tools.offers(AgentTools.MUTATE)
        ? tools.call(AgentTools.MUTATE, Map.of("query", query, "dry_run", dryRun))
        : new ToolResult(
            "error permission-denied: this data is read-only — hint: a file needs --save; a host has to allow changes",
            true);
  }

  /** What does not parse goes to the read tool, which says why. */
  private static boolean mutates(String text) {
    try {
      return QueryParser.split(text).stream().anyMatch(s -> QueryParser.parse(s).plan().mutates());
    } catch (RqlException malformed) {
      return false;
    }
  }

  private void show(ToolResult result) {
    allSucceeded &= !result.isError();
    out.println(AlignedTables.of(result.text()));
  }

  private void fail(String message) {
    show(new ToolResult(message, true));
  }
}
