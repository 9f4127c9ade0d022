package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.AdapterHost.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;

class AdapterMembersTest {
  static final class Part {
    public String name = "part";
    public int weight = 1;
  }

  static final class Machine {
    public int serial = 7;
    public String title = "press";
    public double interval = 2;
    public String notes = "oily";
    public Part spare = new Part();
    public List<Part> parts = new ArrayList<>();
    private int wear = 3;
    private final int built = 1990;
    private Part motor = new Part();
    private int motorReads;

    public Part getMotor() {
      motorReads++;
      var copy = new Part();
      copy.weight = motor.weight;
      return copy;
    }

    public void setMotor(Part motor) {
      this.motor = motor;
    }

    public int getLoad() {
      return 5;
    }

    public void setNotes(String notes) {
      if (notes.isEmpty()) {
        throw new IllegalArgumentException("empty");
      }
      this.notes = notes;
    }
  }

  private final Machine machine = new Machine();

  private AdapterHost host(Consumer<MemberTable<Machine>> edits) {
    return AdapterHost.of(machine, editing(Machine.class, edits));
  }

  private AdapterHost withRate() {
    return host(
        m ->
            m.add("rate", double.class, x -> 60 / x.interval)
                .setter((x, v) -> x.interval = 60 / v)
                .require((x, v) -> v > 0, "rate must be above 0")
                .describe("strokes a minute"));
  }

  @Test
  void anAddedMemberIsReadWrittenUndoneAndDescribed() {
    var host = withRate();
    assertThat(host.rows("xs | where rate > 29 | select rate")).isEqualTo("30");
    host.apply("xs | set rate = 120");
    assertThat(machine.interval).isEqualTo(0.5);
    assertThat(host.engine().history().undo().ok()).isTrue();
    assertThat(machine.interval).isEqualTo(2);
    assertThat(host.engine().schema("Machine")).contains("rate double", "strokes a minute");
  }

  @Test
  void aValidatorRefusesBeforeAnythingIsWritten() {
    assertThat(withRate().change("xs | set serial = 1, rate = 0"))
        .contains("coercion-failed", "rate must be above 0");
    assertThat(machine.serial).isEqualTo(7);
  }

  @Test
  void aRollbackGoesThroughTheAddedSetter() {
    assertThat(withRate().change("xs | set rate = 10, notes = \"\"")).contains("coercion-failed");
    assertThat(machine.interval).isEqualTo(2);
  }

  @Test
  void aSnapshotRestoresWhatTheGetterDoesNotShow() {
    var host =
        host(
            m ->
                m.add("worn", boolean.class, x -> x.wear > 0)
                    .setter((x, v) -> x.wear = v ? 1 : 0)
                    .restore(
                        x -> {
                          int wear = x.wear;
                          return () -> x.wear = wear;
                        }));
    host.apply("xs | set worn = false");
    host.engine().history().undo();
    assertThat(machine.wear).isEqualTo(3);
  }

  @Test
  void anAddedMemberOfAGenericTypeConvertsItsElements() {
    var host =
        host(
            m ->
                m.add("stock", new TypeRef<List<Part>>() {}, x -> x.parts)
                    .setter((x, v) -> x.parts = v));
    host.apply("xs | set stock = [{weight: 4}]");
    assertThat(machine.parts.get(0).weight).isEqualTo(4);
  }

  @Test
  void anExistingMemberTakesAValidator() {
    var host =
        host(m -> m.edit("serial", int.class).require((x, v) -> v < 100, "two digits at most"));
    assertThat(host.change("xs | set serial = 100"))
        .contains("coercion-failed", "two digits at most");
    host.apply("xs | set serial = 99");
    assertThat(machine.serial).isEqualTo(99);
  }

  @Test
  void addedMembersWithoutSetterAndMarkedOnesAreReadOnly() {
    var host = host(m -> m.readOnly("title").add("age", int.class, x -> 1));
    assertThat(host.change("xs | set age = 2")).contains("readonly-member");
    assertThat(host.change("xs | set title = \"x\"")).contains("readonly-member");
  }

  @Test
  void removedMembersExistNowhere() {
    List<Consumer<MemberTable<Machine>>> ways =
        List.of(
            m -> m.hide("notes"),
            m -> m.only("serial", "title"),
            m -> m.hideIf((name, type) -> type == String.class));
    for (var way : ways) {
      var host = host(way);
      assertThat(host.read("xs | select notes")).contains("unknown-member").doesNotContain("oily");
      assertThat(host.change("xs | set notes = \"x\"")).contains("unknown-member");
      assertThat(
              host.engine().schema("Machine")
                  + host.read("xs | describe")
                  + host.read("xs | select note"))
          .contains("serial")
          .doesNotContain("notes");
    }
  }

  @Test
  void includedFieldsAreReadAndUnlessFinalWritten() {
    var host = host(m -> m.include(field -> Set.of("wear", "built").contains(field.getName())));
    host.apply("xs | set wear = 4");
    assertThat(host.rows("xs | select wear built")).isEqualTo("4|1990");
    assertThat(host.change("xs | set built = 1")).contains("readonly-member");
    assertThat(host.read("xs | select motorReads")).contains("unknown-member");
  }

  @Test
  void exposeOpensOneGetterOfAClosedClass() {
    var host =
        AdapterHost.of(new Thread(() -> {}, "idle"), editing(Thread.class, m -> m.expose("name")));
    assertThat(host.rows("xs | select name")).isEqualTo("idle");
    assertThat(host.read("xs | select priority")).contains("unknown-member");
  }

  @Test
  void recurseFollowsOnlyOwningMembers() {
    var other = new Part();
    var host =
        host(
            m -> {
              m.reference("spare", "motor");
              m.add("borrowed", Part.class, x -> new Part());
              m.add("owned", Part.class, x -> other).owning();
            });
    assertThat(host.rows("xs | recurse | where $ is Part | select $path")).isEqualTo("xs[0].owned");
    assertThat(host.rows("xs | select spare.weight")).isEqualTo("1");
  }

  @Test
  void anExplicitOnlyMemberIsReadOnlyWhenNamed() {
    var host = host(m -> m.explicitOnly("motor"));
    List.of("xs", "xs | recurse", "xs | distinct", "ref(\"Part#404\")").forEach(host::read);
    assertThat(host.read("xs | describe")).contains("motor");
    assertThat(machine.motorReads).isZero();
    assertThat(host.rows("xs | select motor.weight")).isEqualTo("1");
  }

  @Test
  void aWriteInsideACopyIsStoredBackAndRolledBack() {
    var host = host(m -> m.copyOnRead("motor"));
    host.apply("xs | set motor.weight = 9");
    assertThat(machine.motor.weight).isEqualTo(9);
    assertThat(host.change("xs | set motor.weight = 2, notes = \"\"")).contains("coercion-failed");
    assertThat(machine.motor.weight).isEqualTo(9);
  }

  @Test
  void identityAndDisplayAreChosenByName() {
    var host = host(m -> m.identity("serial").display("notes"));
    assertThat(host.rows("xs")).contains("Machine#7", "oily");
    assertThat(host.rows("ref(\"Machine#7\") | select title")).isEqualTo("press");
    assertThat(host.change("xs | set serial = 8")).contains("readonly-member");
  }

  @Test
  void secrecyIsSetMemberByMember() {
    var host =
        host(
            m -> {
              m.add("token", String.class, x -> "comma");
              m.secret("notes").reveal("token");
            });
    assertThat(host.read("xs | select notes token")).contains("error(permission-denied)|comma");
  }

  @Test
  void anExcludedTypeTakesItsListsWithIt() {
    var host = AdapterHost.with(List.of(machine), c -> c.exclude(type -> type == Part.class));
    assertThat(host.engine().schema("Machine"))
        .contains("serial")
        .doesNotContain("spare", "parts", "motor");
    assertThat(host.read("xs | select parts")).contains("unknown-member");
  }

  @Test
  void aThrowingAddedGetterIsAnErrorValue() {
    var host =
        host(
            m ->
                m.add(
                    "broken",
                    int.class,
                    x -> {
                      throw new IllegalStateException("jammed");
                    }));
    assertThat(host.read("xs | select serial broken")).contains("jammed", "7|error(getter-threw)");
  }
}
