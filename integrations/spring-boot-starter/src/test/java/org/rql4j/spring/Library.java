package org.rql4j.spring;

import com.example.library.LibraryApplication;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import org.hibernate.bytecode.enhance.spi.DefaultEnhancementContext;
import org.hibernate.bytecode.internal.BytecodeProviderInitiator;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.context.support.StandardServletEnvironment;

/** The one running application that the tests share, since it takes seconds to start. */
final class Library {
  static final ConfigurableApplicationContext CONTEXT = start();

  private Library() {}

  private static ConfigurableApplicationContext start() {
    enhance("com.example.library.Notice");
    var application = new SpringApplication(LibraryApplication.class);
    application.setEnvironment(
        new StandardServletEnvironment() {
          @Override
          public Map<String, Object> getSystemEnvironment() {
            return Map.of("LIBRARY_MAXLOANS", "5");
          }
        });
    return application.run("--spring.config.name=library");
  }

  /** Does what Hibernate's build plugins do, which differ between its versions. */
  private static void enhance(String entity) {
    try (InputStream in =
        Library.class.getResourceAsStream("/" + entity.replace('.', '/') + ".class")) {
      byte[] enhanced =
          BytecodeProviderInitiator.buildDefaultBytecodeProvider()
              .getEnhancer(new DefaultEnhancementContext())
              .enhance(entity, in.readAllBytes());
      MethodHandles.privateLookupIn(LibraryApplication.class, MethodHandles.lookup())
          .defineClass(enhanced);
    } catch (IOException | IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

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

  /** Each statement on the application's tables that the database has counted, with its count. */
  static List<String> statements() {
    return bean(JdbcTemplate.class)
        .queryForList(
            "select execution_count || ' x ' || sql_statement"
                + " from information_schema.query_statistics"
                + " where regexp_like(sql_statement, 'loan|branch|notice')"
                + " and sql_statement not like '%query_statistics%' order by sql_statement",
            String.class);
  }

  static long number(String sql) {
    return bean(JdbcTemplate.class).queryForObject(sql, Long.class);
  }
}
