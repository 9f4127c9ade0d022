package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.ChangePolicy;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;

/** The parts of the API that a host with mutable structs and its own rules for changes needs. */
class MutableHostTest {
  private static final QueryOptions CHANGE = QueryOptions.defaults().withMutation(true);

  public static final class Angle {
    public double turns;
  }

  public static final class Dial {
    public Angle angle = new Angle();
    final Map<String, String> notes = new HashMap<>();
  }

  private final Dial dial = new Dial();
  private final List<String> told = new ArrayList<>();

  private Engine.Builder engine() {
    return Engine.builder()
        .source("dial", () -> dial)
        .mutations(true)
        .adapter(
            new TypeAdapter<Angle>(Angle.class) {
              @Override
              public Nature nature() {
                return Nature.STRUCT;
              }

              @Override
              public void members(MemberTable<Angle> members) {
                members
                    .add("degrees", double.class, angle -> angle.turns * 360)
                    .setterOnCopy((angle, degrees) -> angle.turns = degrees / 360);
              }
            })
        .adapter(
            new TypeAdapter<Dial>(Dial.class) {
              @Override
              public void members(MemberTable<Dial> members) {
                members
                    .addMap(
                        "notes",
                        String.class,
                        owner -> owner.notes.keySet(),
                        (owner, key) -> owner.notes.get(key))
                    .acceptNewKeys()
                    .setter((owner, key, note) -> owner.notes.compute(key, (same, old) -> note));
                members
                    .method("lock", owner -> {})
                    .check((owner, arguments) -> "it stands at " + owner.angle.turns);
              }
            });
  }

  @Test
  void aSetterOnACopyLeavesTheOldStructAlone() {
    Angle shared = dial.angle;
    assertThat(engine().build().execute("dial | set angle.degrees = 90", CHANGE).ok()).isTrue();
    assertThat(dial.angle.turns).isEqualTo(0.25);
    assertThat(shared.turns).isZero();
  }

  @Test
  void aMapGainsAKeyAndUndoTakesItAway() {
    Engine engine = engine().build();
    engine.execute("dial | set notes.colour = \"red\"", CHANGE);
    assertThat(dial.notes).containsEntry("colour", "red");
    engine.history().undo();
    assertThat(dial.notes).isEmpty();
  }

  @Test
  void aCheckGivesItsOwnReasonInADryRun() {
    assertThat(
            engine().build().execute("dial | call lock()", CHANGE.withDryRun(true)).diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.message()).contains("it stands at 0.0"));
  }

  @Test
  void aModulesHooksFollowTheHosts() {
    Engine engine =
        engine()
            .changes(ChangePolicy.defaults().withCommitted(batch -> told.add("host")))
            .module(
                context ->
                    context
                        .addValidator(batch -> batch.query().contains("180") ? "too far" : null)
                        .addCommitted(batch -> told.add("module")))
            .build();
    assertThat(engine.execute("dial | set angle.degrees = 180", CHANGE).ok()).isFalse();
    engine.execute("dial | set angle.degrees = 90", CHANGE);
    assertThat(told).containsExactly("host", "module");
  }

  @Test
  void anExecutorRefusesWithItsOwnDiagnostic() {
    Executor closed =
        work -> {
          throw new RqlException(Code.PERMISSION_DENIED, "closed for the night");
        };
    assertThat(engine().runOn(closed).build().execute("dial").diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("closed for the night");
  }
}
