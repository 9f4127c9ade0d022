package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

class RenderThreadTest {
  @RegisterExtension final Game game = new Game();

  public static class Witness extends Game.Idle {
    public String getThread() {
      return Thread.currentThread().getName();
    }

    public int getBroken() {
      throw new StackOverflowError();
    }
  }

  @Test
  void queriesRunOnTheRenderThreadAlsoWhilePaused() {
    game.run(
        () -> {
          game.crate.addControl(new Witness());
          game.setSpeed(0);
        });
    assertThat(game.rows("jme.find(\"Crate\") | get components | select thread"))
        .containsExactly(game.get(() -> Thread.currentThread().getName()));
  }

  @Test
  void anErrorInAGetterDoesNotEndTheGame() {
    game.run(() -> game.crate.addControl(new Witness()));
    assertThat(
            Game.text(
                game.rql.engine().execute("jme.find(\"Crate\") | get components | select broken")))
        .contains("getter-threw");
    assertThat(game.value("objects | count")).isEqualTo(5L);
  }

  @Test
  void theGameCanQueryWhileItStarts() throws Exception {
    var counted = new AtomicReference<Object>();
    Game early = game.successor();
    early.onInit = app -> counted.set(app.value("objects | count"));
    early.launch(engine -> {});
    early.afterEach(null);
    assertThat(counted).hasValue(5L);
  }

  @Test
  void aChangeThatTimedOutWaitingNeverRuns() {
    var release = new CompletableFuture<Void>();
    game.enqueue((Runnable) release::join);
    QueryResult result =
        game.rql
            .engine()
            .execute(
                "jme.find(\"Crate\") | set name = \"Late\"",
                Game.CHANGE.withBudget(Budget.TIMEOUT_MS, 20));
    release.complete(null);
    assertThat(result.diagnostics()).extracting(Diagnostic::code).containsExactly(Code.TIMEOUT);
    assertThat(game.get(game.crate::getName)).isEqualTo("Crate");
  }

  @Test
  void aDetachedStateRefusesUntilItIsBack() {
    game.run(() -> {});
    game.run(() -> game.rql.setEnabled(false));
    assertThat(Game.text(game.rql.engine().execute("objects | count")))
        .contains("disabled or detached");
    game.run(() -> game.rql.setEnabled(true));
    game.run(() -> game.getStateManager().detach(game.rql));
    assertThat(Game.text(game.rql.engine().execute("objects | count")))
        .contains("disabled or detached");
    game.run(() -> game.getStateManager().attach(game.rql));
    assertThat(game.value("objects | count")).isEqualTo(5L);
  }

  @Test
  void aStateThatIsDisabledBeforeItsFirstFrameRefuses() {
    RqlAppState late = RqlAppState.builder(game).build();
    QueryResult result =
        game.get(
            () -> {
              game.getStateManager().attach(late);
              late.setEnabled(false);
              return late.engine().execute("objects | count");
            });
    assertThat(Game.text(result)).contains("disabled or detached");
  }

  @Test
  void byDefaultNothingCanBeChanged() {
    RqlAppState plain = RqlAppState.builder(game).build();
    game.getStateManager().attach(plain);
    assertThat(
            plain
                .engine()
                .execute(
                    "objects | set name = \"x\"", Game.CHANGE.withBudget(Budget.TIMEOUT_MS, 60_000))
                .diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly(Code.PERMISSION_DENIED);
  }
}
