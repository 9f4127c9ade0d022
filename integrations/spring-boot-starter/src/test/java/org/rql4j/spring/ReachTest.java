package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.library.Desk;
import com.example.library.Report;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.hibernate.Hibernate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.result.QueryResult;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.result.TypeDescriptor.MemberDescriptor;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** Names every member of every object that a query can get to, starting from the beans. */
class ReachTest {
  private static final Pattern REFERENCE = Pattern.compile("\"(\\w+[@#]\\d+)");

  private final StringBuilder seen = new StringBuilder();
  private final Set<String> references = new HashSet<>();
  private final Deque<String> pending = new ArrayDeque<>();
  private final Set<String> openTypes = new TreeSet<>();
  private final Set<String> closedTypes = new TreeSet<>();
  private Engine engine;

  @ParameterizedTest(name = "private fields: {0}")
  @ValueSource(booleans = {false, true})
  void nothingDangerousIsOpenAndNothingHappens(boolean privateFields) {
    var settings =
        new MapConfigurationPropertySource(
            Map.of("rql.private-fields", privateFields, "rql.timeout", "60s"));
    RqlProperties properties = new Binder(settings).bindOrCreate("rql", RqlProperties.class);
    engine = EngineSetup.builder(properties, Library.CONTEXT).build();
    List<Object> before = state();

    seen.append(engine.schema()).append(engine.guide());
    engine.execute("ref(\"Loan#404\")");
    run("beans | recurse | count");
    run("beans | select $ref");
    while (!pending.isEmpty()) {
      visit("ref(\"" + pending.remove() + "\")");
    }

    assertThat(openTypes)
        .filteredOn(type -> !privateFields || !type.matches("Branches|Portal|Visit"))
        .containsExactly("Branch", "Catalog", "Desk", "Loan", "Notice", "Settings", "Tariff");
    assertThat(closedTypes)
        .contains("Class", "Method", "HikariDataSource", "HikariProxyConnection", "JdbcTemplate")
        .contains("AppClassLoader", "Loans", "FileUrlResource");
    assertThat(seen).contains("north", "Hill").doesNotContain("hunter2", "<project");
    assertThat(state()).isEqualTo(before);
  }

  private void visit(String object) {
    run(object);
    for (TypeDescriptor type : run(object + " | describe").types()) {
      (type.members().isEmpty() ? closedTypes : openTypes).add(type.name());
      for (MemberDescriptor member : type.members()) {
        run(object + " | select `" + member.name() + "`");
      }
    }
  }

  private QueryResult run(String query) {
    QueryResult result = engine.execute(query);
    String json = AgentFormat.render(result, OutputFormat.JSON);
    assertThat(result.ok()).as("%s: %s", query, json).isTrue();
    seen.append(json);
    REFERENCE
        .matcher(json)
        .results()
        .map(r -> r.group(1))
        .filter(references::add)
        .forEach(pending::add);
    return result;
  }

  private static List<Object> state() {
    Desk desk = Library.bean(Desk.class);
    return List.of(
        Library.statements(),
        Report.CREATED.get(),
        List.of(Library.CONTEXT.getBeanFactory().getSingletonNames()),
        Hibernate.isInitialized(desk.recent.get(0).getBranch()),
        Hibernate.isInitialized(desk.recent.get(0).getFees()));
  }
}
