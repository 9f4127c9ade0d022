package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.module.HostFunction;

class HostToolTest {
  private final Depot depot = new Depot();
  private final AgentTools tools = AgentTools.of(depot.engine().build());

  @Test
  void argumentsAreConvertedAsBySet() {
    var received = new ArrayList<Object>();
    HostFunction book =
        HostFunction.of("book", arguments -> received.addAll(arguments.asList()))
            .parameter("parcel", Depot.Parcel.class)
            .parameter("status", Depot.Status.class)
            .parameter("day", LocalDate.class)
            .parameter("note", String.class)
            .parameter("count", long.class)
            .optional("urgent", boolean.class, false);
    String json =
        """
        {"parcel": "ref('Parcel#2')", "status": "shipped", "day": "2027-05-06", "note": "[as is]",
         "count": 9007199254740993}""";
    assertThat(tools.withReading(book).call("book", json, null).isError()).isFalse();
    assertThat(received)
        .containsExactly(
            depot.parcels.get(1),
            Depot.Status.SHIPPED,
            LocalDate.of(2027, 5, 6),
            "[as is]",
            9007199254740993L,
            false);
  }

  @Test
  void anArgumentThatDoesNotConvertIsNamed() {
    AgentTools with =
        tools.withReading(HostFunction.of("f", arguments -> "ran").parameter("n", int.class));
    assertThat(with.call("f", Map.of("n", 1.5), null).text())
        .startsWith("error coercion-failed: n: ");
  }

  @Test
  void resultsAreEncodedAndMasked() {
    assertThat(answer(arguments -> depot.parcels.subList(0, 2)).text())
        .isEqualTo("2 results\nParcel#1(Lamp)\nParcel#2(Desk)");
    assertThat(answer(arguments -> null).text()).isEqualTo("done");
    assertThat(answer(arguments -> "https://ada:hunter2@db.example/x").text())
        .doesNotContain("hunter2");
  }

  @Test
  void anExceptionIsAnErrorThatShowsNoSecret() {
    assertThat(
            answer(
                arguments -> {
                  throw new IllegalStateException("closed");
                }))
        .isEqualTo(new ToolResult("error call-threw: f threw IllegalStateException: closed", true));
    assertThat(
            answer(
                    arguments -> {
                      throw new IllegalStateException(
                          "no route to https://ada:hunter2@db.example/x");
                    })
                .text())
        .doesNotContain("hunter2");
  }

  @Test
  void aChangingToolNeedsAHostThatAllowsChanges() {
    HostFunction wipe = HostFunction.of("wipe", arguments -> null);
    assertThat(tools.withChanging(wipe).list()).hasSize(2);
    List<AgentTool> offered =
        AgentTools.of(depot.engine().mutations(true).build()).withChanging(wipe).list();
    assertThat(offered.get(3).readOnly()).isFalse();
  }

  @Test
  void aNameThatIsTakenOrUnfitIsTheHostsMistake() {
    for (String name : List.of("3d", "-x", "rql-query", "rql-mutate", "shop.find")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> tools.withReading(HostFunction.of(name, arguments -> null)))
          .withMessageContaining(name);
    }
    HostFunction spaced = HostFunction.of("f", arguments -> null).parameter("max size", int.class);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tools.withReading(spaced))
        .withMessageContaining("max size");
  }

  private ToolResult answer(HostFunction.Body body) {
    return tools.withReading(HostFunction.of("f", body)).call("f", Map.of(), null);
  }
}
