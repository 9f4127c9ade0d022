package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.over;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;

/** Undo and redo through setters that do not store what they are given. */
class AlteringSettersTest {
  public static final class Owner {
    public String name = "Ada";
  }

  public static final class Meter {
    public int plain = 1;
    private int doubled = 2;
    private int capped = 50;
    private String log = "a";
    private double angle = 0.1;
    private Owner owner = new Owner();

    public int getDoubled() {
      return doubled;
    }

    public void setDoubled(int half) {
      doubled = 2 * half;
    }

    public int getCapped() {
      return capped;
    }

    public void setCapped(int value) {
      capped = Math.min(value, 9);
    }

    public String getLog() {
      return log;
    }

    public void setLog(String more) {
      log += more;
    }

    public double getAngle() {
      return angle;
    }

    /** Is off in the last digit, as after a conversion of units. */
    public void setAngle(double value) {
      angle = Math.nextUp(value);
    }

    public Owner getOwner() {
      return owner;
    }

    public void setOwner(Owner given) {
      owner = new Owner();
      owner.name = given.name;
    }

    @RqlCallable
    public void jam(Invocation call) {
      call.undoable(
          () -> {
            throw new IllegalStateException("jammed");
          },
          () -> {});
    }
  }

  private final Meter meter = new Meter();
  private final List<ChangeBatch> told = new ArrayList<>();
  private final Engine engine =
      over("x", meter).changes(ChangePolicy.defaults().withCommitted(told::add)).build();

  @ParameterizedTest
  @ValueSource(strings = {"doubled = 3", "capped = 6"})
  void anUndoThatMissesTheOldValueFailsAndChangesNothing(String assignment) {
    change(engine, "x | set plain = 7, " + assignment);
    List<Integer> left = List.of(7, meter.doubled, meter.capped);
    assertThat(failure(engine.history().undo()))
        .contains("unsupported", "cannot be put back", "every assignment was taken back");
    assertThat(List.of(meter.plain, meter.doubled, meter.capped)).isEqualTo(left);
    assertThat(engine.history().undoSteps()).hasSize(1);
    assertThat(told).hasSize(1);
  }

  @Test
  void redoHandsTheSetterWhatTheAssignmentDid() {
    meter.doubled = 0;
    change(engine, "x | set doubled = 3");
    for (int i = 0; i < 2; i++) {
      assertThat(engine.history().undo().ok()).isTrue();
      assertThat(meter.doubled).isZero();
      assertThat(engine.history().redo().ok()).isTrue();
      assertThat(meter.doubled).isEqualTo(6);
    }
  }

  @Test
  void whatAFailedUndoLeavesChangedIsNamedAndToldToTheHost() {
    change(engine, "x | set log = 'b'");
    assertThat(failure(engine.history().undo())).contains("log of Meter@1 could not be restored");
    assertThat(told.get(1).action()).isEqualTo(ChangeBatch.Action.UNDO);
    assertThat(told.get(1).assignments())
        .map(Change.Assignment::newValue)
        .containsExactly(meter.log);
  }

  @Test
  void anInverseThatThrowsIsToldToTheHost() {
    change(engine, "x | call jam");
    assertThat(failure(engine.history().undo())).contains("call-threw");
    assertThat(told.get(1).calls().get(0).thrown()).hasMessage("jammed");
  }

  @Test
  void roundingAndDefensiveCopiesAreNoObstacle() {
    change(engine, "x | set angle = 2, owner = {name: 'Bo'}");
    assertThat(engine.history().undo().diagnostics()).isEmpty();
    assertThat(meter.angle).isEqualTo(Math.nextUp(0.1));
    assertThat(meter.owner.name).isEqualTo("Ada");
    assertThat(engine.history().redo().diagnostics()).isEmpty();
    assertThat(meter.owner.name).isEqualTo("Bo");
  }
}
