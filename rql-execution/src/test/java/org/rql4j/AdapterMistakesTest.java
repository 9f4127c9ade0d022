package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rql4j.AdapterHost.editing;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

class AdapterMistakesTest {
  static final class Pump {
    public int speed = 1;

    public void prime() {}
  }

  record Size(int width) {}

  private static final String ADAPTER = AdapterHost.Editing.class.getName();

  static Stream<Consumer<MemberTable<Pump>>> editsOfAMissingMember() {
    return Stream.of(
        m -> m.hide("sped"),
        m -> m.only("sped"),
        m -> m.readOnly("sped"),
        m -> m.reference("sped"),
        m -> m.explicitOnly("sped"),
        m -> m.implicit("sped"),
        m -> m.copyOnRead("sped"),
        m -> m.secret("sped"),
        m -> m.reveal("sped"),
        m -> m.identity("sped"),
        m -> m.display("sped"),
        m -> m.expose("sped"),
        m -> m.edit("sped", int.class));
  }

  @ParameterizedTest
  @MethodSource("editsOfAMissingMember")
  void aMissingMemberIsNamedWithItsAdapter(Consumer<MemberTable<Pump>> edit) {
    var host = AdapterHost.of(new Pump(), editing(Pump.class, edit));
    for (String query : List.of("xs | select speed", "xs")) {
      assertThat(host.read(query))
          .startsWith("error internal-error")
          .contains(ADAPTER, "'sped'", "Pump", "did you mean speed?");
    }
  }

  @Test
  void aMissingMethodIsNamedWithItsAdapter() {
    assertThat(
            AdapterHost.of(new Pump(), editing(Pump.class, m -> m.allowMethods("prim"))).read("xs"))
        .contains(ADAPTER, "'prim'", "did you mean prime?");
  }

  @Test
  void anEditWithTheWrongTypeIsNamedWithItsAdapter() {
    var host =
        AdapterHost.of(
            new Pump(),
            editing(
                Pump.class,
                m -> m.edit("speed", String.class).require((p, v) -> !v.isEmpty(), "empty")));
    assertThat(host.read("xs")).contains("internal-error", ADAPTER, "'speed'", "String", "int");
  }

  @Test
  void aSetterOnAStructIsRefusedWhenTheEngineIsBuilt() {
    var adapter =
        editing(Size.class, m -> m.add("area", int.class, Size::width).setter((size, area) -> {}));
    assertThatThrownBy(() -> AdapterHost.of(new Size(1), adapter))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(ADAPTER, "'area'", "HANDLE");
  }

  @Test
  void anAdapterThatCouldNeverApplyIsRefusedWhenTheEngineIsBuilt() {
    assertThatThrownBy(
            () ->
                AdapterHost.of(
                    "text", editing(String.class, m -> m.add("first", int.class, s -> 1))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(ADAPTER, "String");
  }

  @Test
  void anAdapterThatThrowsWhileEditingIsNamed() {
    var host =
        AdapterHost.of(
            new Pump(),
            editing(
                Pump.class,
                m -> {
                  throw new IllegalStateException("no licence");
                }));
    assertThat(host.read("xs")).startsWith("error internal-error").contains(ADAPTER, "no licence");
  }

  @Test
  void anAdapterThatThrowsOnAValueIsNamed() {
    var adapter =
        new TypeAdapter<Pump>(Pump.class) {
          @Override
          public Object encode(Pump value, Kernel kernel) {
            throw new IllegalStateException("dry");
          }
        };
    assertThat(AdapterHost.of(new Pump(), adapter).read("xs"))
        .startsWith("error internal-error")
        .contains(adapter.getClass().getName(), "encode", "dry");
  }

  @Test
  void aMistakeSparesQueriesThatDoNotMeetTheType() {
    assertThat(
            AdapterHost.of(new Size(3), editing(Pump.class, m -> m.hide("sped")))
                .rows("xs | select width"))
        .isEqualTo("3");
  }
}
