package org.rql4j.tools;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.format.TableOptions;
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
  // The default note points to the JSON format, which a tool's caller cannot ask for.
  private static final TableOptions TABLE = TableOptions.defaults().withMoreRowsNote("");

  /** A result as table text. */
  public static ToolResult of(QueryResult result) {
    return new ToolResult(AgentFormat.render(result, OutputFormat.TABLE, TABLE), !result.ok());
  }

  static ToolResult failure(Code code, String message, @Nullable String hint) {
    return of(new QueryResult(null, List.of(Diagnostic.error(code, message).withHint(hint)), null));
  }
}
