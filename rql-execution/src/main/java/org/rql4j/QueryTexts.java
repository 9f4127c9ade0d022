package org.rql4j;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.exec.Statement;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.run.SharedMemory;
import org.rql4j.internal.run.Spans;
import org.rql4j.parser.ParsedQuery;
import org.rql4j.parser.QueryParser;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;

/** Parses the text of requests, and remembers the recent ones. Thread-safe. */
final class QueryTexts {
  private static final int MAX_REMEMBERED = 256;
  private static final int MAX_REMEMBERED_LENGTH = 1_000;
  private static final int MAX_CHARACTERS = 40_000;

  private final AtomicInteger characters = new AtomicInteger();
  private final Map<String, List<Statement>> recent = new ConcurrentHashMap<>();

  /** The statements of a request; at least one. */
  List<Statement> statementsOf(String text) {
    List<Statement> statements = recent.get(text);
    if (statements != null) {
      return statements;
    }
    try (var memory = new SharedMemory.Account(Long.MAX_VALUE)) {
      memory.growTo(Statement.bytesFor(text));
      statements = parse(text, false);
    } catch (RqlException noRoom) {
      return List.of(new Statement(null, null, null, noRoom.diagnostic()));
    }
    if (text.length() <= MAX_REMEMBERED_LENGTH) {
      if (characters.addAndGet(text.length()) > MAX_CHARACTERS || recent.size() >= MAX_REMEMBERED) {
        recent.clear();
        characters.set(text.length());
      }
      recent.put(text, statements);
    }
    return statements;
  }

  static List<Statement> parse(String text, boolean prepared) {
    List<String> pieces;
    try {
      pieces = text.indexOf(';') < 0 ? List.of() : QueryParser.split(text);
    } catch (RqlException e) {
      return List.of(new Statement(text, null, null, e.diagnostic()));
    }
    if (pieces.size() <= 1) {
      return List.of(statement(text, prepared));
    }
    return pieces.stream().map(piece -> statement(piece, prepared)).toList();
  }

  private static Statement statement(String text, boolean prepared) {
    try {
      ParsedQuery parsed = prepared ? QueryParser.parsePrepared(text) : QueryParser.parse(text);
      return new Statement(text, (Plan) parsed.plan(), new ParsedSpans(parsed), null);
    } catch (RqlException e) {
      return new Statement(text, null, null, e.diagnostic());
    }
  }

  private record ParsedSpans(ParsedQuery parsed) implements Spans {
    @Override
    public @Nullable Span of(Object node) {
      return parsed.spanOf(node);
    }
  }
}
