package org.rql4j.jme;

import com.jme3.app.state.AppState;
import java.util.List;
import java.util.function.Consumer;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The game's states, and pausing and stepping it. */
final class AppStatesModule implements RqlModule {
  /** They all run within one request. */
  private static final int MAX_FRAMES = 600;

  private final GameLoop loop;

  AppStatesModule(GameLoop loop) {
    this.loop = loop;
  }

  @Override
  public String name() {
    return "jme-app-states";
  }

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            Source.of("appStates", this::states)
                .listOf(AppState.class)
                .describe("the game's states, in the order of their updates"))
        .addAdapter(new MembersAdapter<>(AppState.class, AppStatesModule::ofState))
        // A query that disabled this one would be the last.
        .addAdapter(
            new MembersAdapter<>(
                RqlAppState.class, members -> members.hide("engine").readOnly("enabled")))
        .addGuide("App states", JmeModule.guide("guide-states.md"));
    if (loop.canPause()) {
      context.addAdapter(new MembersAdapter<>(Editor.class, this::ofEditor));
    }
  }

  private List<AppState> states() {
    return loop.states().stream().filter(state -> !(state instanceof RqlAppState)).toList();
  }

  private static void ofState(MemberTable<AppState> members) {
    members.add("enabled", boolean.class, AppState::isEnabled).setter(AppState::setEnabled);
    members.add("initialized", boolean.class, AppState::isInitialized);
    members.add("id", String.class, AppState::getId);
  }

  private void ofEditor(MemberTable<Editor> members) {
    members
        .add("paused", boolean.class, editor -> loop.isPaused())
        .describe("pause() and resume() change it");
    addTime(members, "pause", call -> loop.pause())
        .describe("stops the game's updates; it is still drawn, and can be changed");
    addTime(members, "resume", call -> loop.resume()).describe("ends a pause");
    addTime(members, "step", call -> loop.step(call.<Integer>get("frames")))
        .optional("frames", int.class, 1)
        .require(
            (editor, arguments) ->
                arguments.get("frames") instanceof Integer frames
                    && frames >= 1
                    && frames <= MAX_FRAMES,
            "it takes from 1 to " + MAX_FRAMES + " frames")
        .describe("runs frames of 1/60 s, and leaves the game paused");
  }

  /** Time passes with or without these methods, so undo passes over them. */
  private MethodSpec<Editor> addTime(
      MemberTable<Editor> members, String name, Consumer<Invocation> body) {
    return members
        .method(name, void.class, EditorAdapter.action(body.andThen(Invocation::nothingToUndo)))
        .require((editor, arguments) -> !loop.isStepping(), "the game is in the middle of a step");
  }
}
