package org.rql4j.format;

import org.rql4j.internal.format.TableWriter;
import org.rql4j.json.ResultJson;
import org.rql4j.result.QueryResult;

/** Writes results as text. The same result always gives the same text. */
public final class AgentFormat {
  private AgentFormat() {}

  /** The result in this format. Lines are joined by LF, and the last has none. */
  public static String render(QueryResult result, OutputFormat format) {

    return switch (format) {
      case TABLE -> TableWriter.text(result, true);
      case JSON -> ResultJson.encode(result, false);
    };
  }
}
