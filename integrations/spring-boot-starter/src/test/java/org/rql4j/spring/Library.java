package org.rql4j.spring;

import com.example.library.LibraryApplication;
import java.util.List;
import java.util.Map;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;

/** The one running application that the tests share, since it takes seconds to start. */
final class Library {
  static final ConfigurableApplicationContext CONTEXT =
      SpringApplication.run(LibraryApplication.class, "--spring.config.name=library");

  static {
    // H2 runs CALL DATABASE() for the first result on a connection, which is no doing of a query's.
    statements();
  }

  private Library() {}

  static <T> T bean(Class<T> type) {
    return CONTEXT.getBean(type);
  }

  /** What an operator sees through the agent tools. */
  static String ask(String query) {
    boolean changes = query.equals("undo") || query.contains("| set ") || query.contains("| call ");
    ToolResult answer =
        bean(AgentTools.class)
            .call(changes ? AgentTools.MUTATE : AgentTools.QUERY, Map.of("query", query), "ops");
    return answer.text().strip();
  }

  /** Each statement that the database itself has counted, apart from this one, with its count. */
  static List<String> statements() {
    return bean(JdbcTemplate.class)
        .queryForList(
            "select execution_count || ' x ' || sql_statement"
                + " from information_schema.query_statistics"
                + " where sql_statement not like '%query_statistics%' order by sql_statement",
            String.class);
  }

  static long number(String sql) {
    return bean(JdbcTemplate.class).queryForObject(sql, Long.class);
  }
}
