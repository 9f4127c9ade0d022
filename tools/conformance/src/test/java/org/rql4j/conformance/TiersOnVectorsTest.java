package org.rql4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.rql4j.Engine;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.conformance.graph.GraphHost;
import org.rql4j.conformance.graph.Node;
import org.rql4j.conformance.harbour.HarbourHost;
import org.rql4j.conformance.harbour.Ship;
import org.rql4j.json.ResultJson;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** On each vector's query, the bytecode tier gives, visits and reads exactly what the tree does. */
@Tag("repeated")
class TiersOnVectorsTest {
  private static final String THRESHOLD = "org.rql4j.compileAfter";
  private static final Path PUBLISHED = Repository.ROOT.resolve("../shared/vectors").normalize();

  @TestFactory
  Stream<DynamicTest> bothTiersAgree() {
    return Stream.of(Repository.VECTORS, PUBLISHED)
        .filter(Files::isDirectory)
        .map(VectorFolder::new)
        .flatMap(TiersOnVectorsTest::tests);
  }

  private static Stream<DynamicTest> tests(VectorFolder folder) {
    JsonNode graph = folder.graph();
    return folder.cases().stream()
        .filter(vector -> !vector.file().matches("syntax.jsonl|negative-(syntax|plans).jsonl"))
        // How far a query comes before its time is up depends on the clock.
        .filter(vector -> !vector.fields().path("budgets").has("timeoutMs"))
        .map(vector -> dynamicTest(vector.title(), () -> compare(vector, graph)));
  }

  private static void compare(Vector vector, JsonNode graph) {
    // The models have fields, whose reads show only through an adapter. It changes the code too.
    for (boolean logged : List.of(false, true)) {
      assertThat(trace(vector, graph, 0, logged)).isEqualTo(trace(vector, graph, -1, logged));
    }
  }

  private static List<Object> trace(Vector vector, JsonNode graph, int threshold, boolean logged) {
    var trace = new ArrayList<Object>();
    Engine.Builder builder = Engine.builder().discoverModules(false).mutations(true);
    boolean adapted = vector.file().equals("adapters.jsonl");
    if (graph == null) {
      HarbourHost.install(builder, adapted);
    } else {
      GraphHost.install(builder, graph, adapted);
    }
    if (logged) {
      builder.adapter(new ReadLog<>(Ship.class, trace)).adapter(new ReadLog<>(Node.class, trace));
    }
    Engine engine = build(builder, threshold);
    QueryOptions options = ExecutionCase.options(vector);
    // The first run switches tiers after two items. The second starts compiled.
    for (int run = 0; run < 2; run++) {
      QueryResult result = engine.execute(vector.text("rql"), options);
      trace.add(ResultJson.encode(result, false));
      trace.add(result.stats() == null ? "no stats" : result.stats().visited());
    }
    return trace;
  }

  private static Engine build(Engine.Builder builder, int threshold) {
    System.setProperty(THRESHOLD, String.valueOf(threshold));
    try {
      return builder.build();
    } finally {
      System.clearProperty(THRESHOLD);
    }
  }

  /** Notes each read of a public field, with the position at which its owner was first met. */
  private static final class ReadLog<T> extends TypeAdapter<T> {
    private final List<Object> log;
    private final IdentityHashMap<Object, Integer> owners = new IdentityHashMap<>();

    ReadLog(Class<T> type, List<Object> log) {
      super(type);
      this.log = log;
    }

    @Override
    public void members(MemberTable<T> members) {
      for (Field field : members.type().getFields()) {
        if (members.has(field.getName())) {
          members.edit(field.getName(), field.getType()).loadedIf(owner -> note(field, owner));
        }
      }
    }

    private boolean note(Field field, Object owner) {
      owners.putIfAbsent(owner, owners.size());
      return log.add(field.getName() + " of " + owners.get(owner));
    }
  }
}
