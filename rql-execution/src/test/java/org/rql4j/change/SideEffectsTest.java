package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;

/** What a host can say about a value beyond its getter and setter. */
class SideEffectsTest {
  public static class Ball {
    public int height;
    public int color;
    public boolean falling;
  }

  private final Ball ball = new Ball();

  @Test
  void aNoteGetsAColumnOnlyWhereThereIsOne() {
    Engine engine =
        Changes.over("x", List.of(ball))
            .module(
                context ->
                    context
                        .addNotes(change -> change.member().equals("color") ? "shared" : null)
                        .addNotes(change -> change.member().equals("color") ? "a|b" : null))
            .build();
    assertThat(Changes.text(engine.execute("x | set color = 1, height = 2", Changes.DRY)))
        .contains(
            "$ref|member|old|new|note", "|color|0|1|\"shared; a|b\"", "Ball@1|height|0|2|null");
    assertThat(Changes.change(engine, "x | set height = 2")).containsExactly("Ball@1|height|0|2");
    Changes.change(engine, "x | set color = 1");
    assertThat(Changes.text(engine.history().undo())).contains("|color|1|0|\"shared; a|b\"");
  }

  @Test
  void aHookForNotesThatThrowsLeavesTheChange() {
    Engine engine =
        Changes.over("x", List.of(ball))
            .module(context -> context.addNotes(change -> List.<String>of().get(0)))
            .build();
    assertThat(Changes.text(engine.execute("x | set color = 1", Changes.WRITE)))
        .contains("hook-threw", "Ball@1|color|0|1");
    assertThat(ball.color).isEqualTo(1);
  }

  @Test
  void undoPutsBackAValueOnlyWhileItDrifts() {
    Engine engine =
        Changes.over("x", List.of(ball))
            .adapter(
                Changes.members(
                    Ball.class,
                    members -> members.edit("height", int.class).driftsIf(it -> it.falling)))
            .build();
    Changes.change(engine, "x | set height = 9");
    ball.height = 4;
    assertThat(Changes.failure(engine.history().undo())).contains("height");
    ball.falling = true;
    assertThat(engine.history().undo().ok()).isTrue();
    assertThat(ball.height).isZero();
  }
}
