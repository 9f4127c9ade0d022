package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.app.LostFocusBehavior;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.system.NanoTimer;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AppStatesTest {
  @RegisterExtension final Game game = new Game();

  private final Waves waves = new Waves();

  /** A state of the game's own, which counts what jME asks of it. */
  public static class Waves extends AbstractAppState {
    public int size = 3;
    public int frames;
    public float longestFrame;
    public float seconds;

    @Override
    public void update(float tpf) {
      frames++;
      seconds += tpf;
      longestFrame = Math.max(longestFrame, tpf);
    }
  }

  @BeforeEach
  void attach() {
    game.run(() -> game.getStateManager().attach(waves));
  }

  @Test
  void aStateShowsItsOwnMembersAndCanBeDisabled() {
    game.run(() -> game.getStateManager().attach(new ScreenshotAppState("/tmp/")));
    game.change("appStates | where $ is ScreenshotAppState | set enabled = false");
    assertThat(
            game.rows("appStates | where not ($ is ResetStatsState) | select $type enabled size"))
        .containsExactly("Waves|true|3", "ScreenshotAppState|false|null");

    game.change("appStates | where $ is Waves | set enabled = false, size = 5");
    int frames = game.get(() -> waves.frames);
    game.letFramesPass();
    assertThat(List.of(waves.frames, waves.size)).containsExactly(frames, 5);

    game.undo();
    game.letFramesPass();
    assertThat(waves.frames).isGreaterThan(frames);
  }

  @Test
  void aPausedGameIsDrawnButNotUpdated() {
    game.change("editor | call pause(); jme.find(\"Crate\") | set transform.position.y = 2");
    game.run(() -> waves.seconds = waves.frames = 0);
    game.letFramesPass();
    assertThat(game.rows("editor | select paused")).containsExactly("true");
    assertThat(waves.frames).isZero();
    // It throws unless the scene has been made ready for drawing since the change.
    game.run(() -> game.getRootNode().checkCulling(game.getCamera().clone()));

    game.step(30);
    game.letFramesPass();
    assertThat(waves.frames).isEqualTo(30);
    assertThat(game.getViewPort().isEnabled()).isTrue();
    assertThat(waves.seconds).isCloseTo(0.5f, within(1e-4f));

    game.change("editor | call resume()");
    game.letFramesPass();
    assertThat(waves.frames).isGreaterThan(30);
    game.undo();
    assertThat(game.crate.getLocalTranslation().y).isZero();
    assertThat(game.refusal("editor | call step(0)")).contains("from 1 to 600");
  }

  @Test
  void thePauseIsNoPartOfTheNextFrame() {
    var clock =
        new NanoTimer() {
          long skipped;

          @Override
          public long getTime() {
            return super.getTime() + skipped;
          }
        };
    game.run(() -> game.setTimer(clock));
    game.change("editor | call pause()");
    game.run(() -> clock.skipped = TimeUnit.HOURS.toNanos(1));
    game.change("editor | call resume()");
    game.letFramesPass();
    assertThat(waves.longestFrame).isLessThan(3000);
  }

  @Test
  void aGameThatHasLostTheFocusCanBeStepped() {
    game.run(
        () -> {
          game.setLostFocusBehavior(LostFocusBehavior.PauseOnLostFocus);
          game.loseFocus();
          waves.frames = 0;
        });
    game.step(3);
    game.change("editor | call resume()");
    game.run(() -> {});
    assertThat(game.get(() -> waves.frames)).isEqualTo(3);
  }

  @Test
  void aRequestThatArrivesDuringAStepSeesItsEnd() throws Exception {
    game.change("editor | call pause()");
    var answer = new FutureTask<>(() -> game.rows("appStates | where $ is Waves | select frames"));
    var reader = new Thread(answer);
    game.run(
        () -> {
          waves.frames = 0;
          game.enemy.addControl(
              new Game.Idle() {
                @Override
                protected void controlUpdate(float tpf) {
                  if (waves.frames == 1) {
                    reader.start();
                    while (reader.isAlive() && reader.getState() != Thread.State.TIMED_WAITING) {
                      Thread.onSpinWait();
                    }
                  }
                }
              });
        });
    game.step(5);
    assertThat(answer.get()).containsExactly("5");
  }

  @Test
  void detachingTheStateEndsItsPause() {
    game.change("editor | call pause()");
    game.run(() -> game.getStateManager().detach(game.rql));
    int frames = game.get(() -> waves.frames);
    game.letFramesPass();
    assertThat(waves.frames).isGreaterThan(frames);
  }

  @Test
  void everyQueryOfTheGuideFindsSomething() {
    PagesTest.runGuide(game, "App states");
  }
}
