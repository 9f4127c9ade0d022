package org.rql4j.tools;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.format.TableWriter;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/**
 * What a tool answers.
 *
 * @param text for the agent to read
 * @param isError whether the call failed, in which case the text says why
 */
public record ToolResult(String text, boolean isError) {

  /** A result as table text. */
  public static ToolResult of(QueryResult result) {
    return new ToolResult(TableWriter.text(result, false), !result.ok());
  }

  static ToolResult failure(Code code, String message, @Nullable String hint) {
    return of(new QueryResult(null, List.of(Diagnostic.error(code, message).withHint(hint)), null));
  }
}
