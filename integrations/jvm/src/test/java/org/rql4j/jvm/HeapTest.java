package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.tools.AgentTools;

class HeapTest {
  private static final String VISITS =
      "heap | where name starts-with 'org.rql4j.jvm.HeapTest$Visit' | select name instances growth";

  private final Host host = Host.of(Jvm.heap());
  private final List<Object> kept = new ArrayList<>();

  private record Visit(int number) {}

  @Test
  void countsLiveObjectsAndTheirGrowth() throws InterruptedException {
    Visit[] visits = IntStream.range(0, 900).mapToObj(Visit::new).toArray(Visit[]::new);
    kept.add(visits);
    Arrays.fill(visits, 500, 900, null);
    String name = Visit.class.getName();
    assertThat(host.cells(VISITS)).containsExactly(name, "500", "null", name + "[]", "1", "null");

    Arrays.setAll(visits, Visit::new);
    List<String> counted = host.cells(VISITS);
    for (int i = 0; i < 600 && counted.contains("null"); i++) {
      Thread.sleep(100);
      counted = host.cells(VISITS);
    }
    assertThat(counted).containsExactly(name, "900", "400", name + "[]", "1", "0");
    assertThat(host.cells("heap | first 10 | select name")).contains("byte[]");
  }

  @Test
  void nothingButAQueryOfItPausesTheProgram() {
    AgentTools tools = AgentTools.of(host.engine());
    assertThat(tools.guide()).contains("heap");
    assertThat(host.engine().schema()).contains("instances");
    for (String query : List.of("ref('Order#1')", "hep", "[1] | select instances")) {
      tools.call(AgentTools.QUERY, Map.of("query", query), null);
    }
    Instant before = Instant.now();
    List<String> first = host.cells("heap | first 1 | select counted growth");
    assertThat(Instant.parse(first.get(0))).isAfter(before);
    assertThat(first.get(1)).isEqualTo("null");
  }
}
