package org.rql4j.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Reads lines from the terminal, with editing, history and completion. */
final class TerminalPrompt implements Repl.Prompt, AutoCloseable {
  private final Completions completions;
  private final Terminal terminal;
  private final LineReader queries;
  private final LineReader answers;

  TerminalPrompt(Completions completions, Path history) throws IOException {
    createPrivately(history);
    this.completions = completions;
    terminal = TerminalBuilder.builder().system(true).dumb(true).build();
    answers = LineReaderBuilder.builder().terminal(terminal).build();
    queries =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser((line, cursor, context) -> new Typed(line, cursor))
            .completer((reader, line, candidates) -> complete(line, candidates))
            .variable(LineReader.HISTORY_FILE, history)
            .variable(LineReader.ERRORS, 0)
            // Otherwise ! and backslashes in a query would be taken for history commands.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.INSERT_TAB, false)
            .build();
  }

  /** Queries can hold a program's data, which other users have no business reading. */
  private static void createPrivately(Path file) {
    try {
      if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.createFile(
            file,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      }
    } catch (FileAlreadyExistsException keptAsItIs) {
      // Its owner has chosen its permissions.
    } catch (IOException e) {
      throw new CommandFailure("cannot write the history to " + file + " (see --history)", e);
    }
  }

  private void complete(ParsedLine line, List<Candidate> candidates) {
    try {
      for (String word :
          completions.after(line.line().substring(0, line.cursor() - line.wordCursor()))) {
        // No space follows, because a dot or a quote may.
        candidates.add(new Candidate(word, word, null, null, null, null, false));
      }
    } catch (CommandFailure hostIsGone) {
      // The next query will say so.
    }
  }

  @Override
  public @Nullable String readQuery() {
    return read(queries, "rql> ");
  }

  @Override
  public @Nullable String readAnswer(String question) {
    return read(answers, question);
  }

  private static @Nullable String read(LineReader reader, String prompt) {
    try {
      return reader.readLine(prompt);
    } catch (UserInterruptException abandoned) {
      return "";
    } catch (EndOfFileException end) {
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  /** A line whose only word is the name before the cursor. JLine would split it like a shell. */
  private record Typed(String line, int cursor) implements CompletingParsedLine {
    @Override
    public String word() {
      return line.substring(Completions.wordStart(line.substring(0, cursor)), cursor);
    }

    @Override
    public int wordCursor() {
      return word().length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return wordCursor();
    }

    @Override
    public int rawWordLength() {
      return wordCursor();
    }
  }
}
