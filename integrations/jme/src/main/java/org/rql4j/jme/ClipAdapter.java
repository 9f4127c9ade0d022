package org.rql4j.jme;

import static java.util.Objects.requireNonNullElse;

import com.jme3.scene.Spatial;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.text.PlanText;

/** The members and methods of a clip. */
final class ClipAdapter extends TypeAdapter<Clip> {
  private static final String NOT_PLAYING = "it does not play; call play() first";
  private static final String NO_SUCH_TIME = "the time must be from 0 to the clip's length";

  private final SceneGraph graph;
  private final boolean live;

  /** Nothing plays in a scene file, so its clips are only read. */
  ClipAdapter(SceneGraph graph, boolean live) {
    super(Clip.class);
    this.graph = graph;
    this.live = live;
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  @Override
  public Boolean isAlive(Clip clip) {
    Spatial spatial = clip.spatial();
    return spatial != null && graph.isAlive(spatial);
  }

  @Override
  public void members(MemberTable<Clip> members) {
    members.add("name", String.class, clip -> clip.name);
    members.add("spatial", Spatial.class, Clip::spatial).describe("the one that has its control");
    members.add("length", float.class, clip -> (float) clip.length()).describe("seconds");
    if (live) {
      addPlayback(members);
      addMethods(members);
    }
  }

  private static void addPlayback(MemberTable<Clip> members) {
    members.add("playing", boolean.class, Clip::isPlaying);
    members.add("layer", String.class, Clip::layer).describe("that it plays on");
    members
        .add("time", float.class, clip -> (float) clip.time())
        .describe("seconds")
        .require((clip, time) -> clip.isPlaying(), NOT_PLAYING)
        .require(ClipAdapter::hasTime, NO_SUCH_TIME)
        .setter(ClipAdapter::seek)
        .restore(clip -> clip.snapshot(requireNonNullElse(clip.layer(), clip.layers().get(0))))
        .driftsIf(clip -> true);
    members
        .add("speed", float.class, clip -> (float) clip.speed())
        .describe("1 is normal, 0 holds it, and below 0 it runs backwards")
        .require((clip, speed) -> clip.keepsSpeed(), NOT_PLAYING)
        .require((clip, speed) -> Float.isFinite(speed), "it must be finite")
        .setter(Clip::setSpeed);
    members
        .add("loop", boolean.class, Clip::loops)
        .require((clip, loop) -> clip.isPlaying(), NOT_PLAYING)
        .setter(Clip::setLoop);
  }

  private static void addMethods(MemberTable<Clip> members) {
    members
        .method("play", void.class, EditorAdapter.action(ClipAdapter::play))
        .optional("loop", boolean.class, true)
        .optional("layer", String.class, null)
        .check(
            (clip, arguments) ->
                arguments.get("layer") instanceof String layer && !clip.layers().contains(layer)
                    ? "there is no layer "
                        + PlanText.quote(layer)
                        + ", only "
                        + String.join(", ", clip.layers())
                    : null)
        .describe("plays it from the start, in place of what plays on the layer");
    members
        .method(
            "stop",
            void.class,
            EditorAdapter.action((clip, call) -> change(clip, clip.layer(), clip::stop, call)))
        .describe("stops it, if it plays");
    members
        .method(
            "seek",
            void.class,
            EditorAdapter.action(
                (clip, call) -> {
                  float seconds = call.<Float>get("seconds");
                  change(clip, clip.layer(), () -> seek(clip, seconds), call);
                }))
        .parameter("seconds", float.class)
        .require((clip, arguments) -> clip.isPlaying(), NOT_PLAYING)
        .require((clip, arguments) -> hasTime(clip, arguments.<Float>get("seconds")), NO_SUCH_TIME)
        .describe("as setting time does");
  }

  private static boolean hasTime(Clip clip, float seconds) {
    return seconds >= 0 && seconds <= (float) clip.length();
  }

  private static void seek(Clip clip, float seconds) {
    clip.seek(seconds);
    clip.showPose();
  }

  private static void play(Clip clip, Invocation call) {
    String layer =
        requireNonNullElse(
            call.get("layer"), requireNonNullElse(clip.layer(), clip.layers().get(0)));
    boolean loop = call.<Boolean>get("loop");
    Runnable start =
        () -> {
          clip.play(layer);
          clip.setLoop(loop);
        };
    change(clip, layer, start, call);
  }

  /** A clip may end by itself before the undo, but what the game has started since is its own. */
  private static void change(Clip clip, @Nullable String layer, Runnable change, Invocation call) {
    if (layer == null) {
      call.nothingToUndo();
      return;
    }
    Object before = clip.playingOn(layer);
    Runnable undo = clip.snapshot(layer);
    change.run();
    Object after = clip.playingOn(layer);
    Runnable redo = clip.snapshot(layer);
    call.undoable(whileOn(clip, layer, after, undo), whileOn(clip, layer, before, redo));
  }

  private static Runnable whileOn(
      Clip clip, String layer, @Nullable Object expected, Runnable step) {
    return () -> {
      Object playing = clip.playingOn(layer);
      if (playing != null && playing != expected) {
        throw new IllegalStateException("the game has started another animation since");
      }
      step.run();
    };
  }
}
