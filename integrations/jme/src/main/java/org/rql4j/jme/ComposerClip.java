package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimLayer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.MorphTrack;
import com.jme3.anim.TransformTrack;
import com.jme3.anim.tween.action.Action;
import com.jme3.anim.tween.action.BlendableAction;
import com.jme3.anim.tween.action.ClipAction;
import com.jme3.anim.util.HasLocalTransform;
import com.jme3.math.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A clip of an {@link AnimComposer}. */
final class ComposerClip extends Clip {
  ComposerClip(AnimComposer composer, String name) {
    super(composer, name);
  }

  private AnimComposer composer() {
    return (AnimComposer) control();
  }

  private AnimLayer playing() {
    return composer().getLayer(requireNonNull(layer(), "it does not play"));
  }

  /** The action that plays it, or else the one that would; null if there is none yet. */
  private @Nullable Action action() {
    return isPlaying() ? playing().getCurrentAction() : composer().getAction(name);
  }

  @Override
  boolean exists() {
    return composer().hasAnimClip(name);
  }

  @Override
  double length() {
    return composer().getAnimClip(name).getLength();
  }

  @Override
  List<String> layers() {
    return composer().getLayerNames().stream()
        .sorted(Comparator.comparing(layer -> !layer.equals(AnimComposer.DEFAULT_LAYER)))
        .toList();
  }

  @Override
  @Nullable String layer() {
    for (String layer : composer().getLayerNames()) {
      Action action = composer().getCurrentAction(layer);
      if (action instanceof ClipAction clip
          ? clip.getAnimClip() == composer().getAnimClip(name)
          : action != null && action == composer().getAction(name)) {
        return layer;
      }
    }
    return null;
  }

  @Override
  @Nullable Object playingOn(String layer) {
    return composer().getCurrentAction(layer);
  }

  @Override
  double time() {
    return isPlaying() ? playing().getTime() : 0;
  }

  @Override
  void seek(double seconds) {
    setTime(playing(), seconds);
  }

  /** jME divides by the length, and takes the very end for the start. */
  private static void setTime(AnimLayer layer, double seconds) {
    double length = layer.getCurrentAction().getLength();
    if (length > 0) {
      layer.setTime(Math.min(seconds, Math.nextDown(length)));
    }
  }

  @Override
  void showPose() {
    // An action fades in over its first moments, and would show a blend with the earlier pose.
    if (isPlaying() && action() instanceof BlendableAction action) {
      double fade = action.getTransitionLength();
      action.setTransitionLength(0);
      super.showPose();
      action.setTransitionLength(fade);
    } else {
      super.showPose();
    }
  }

  @Override
  double speed() {
    Action action = action();
    return action == null ? 1 : action.getSpeed();
  }

  @Override
  boolean keepsSpeed() {
    return true;
  }

  @Override
  void setSpeed(double speed) {
    (isPlaying() ? playing().getCurrentAction() : composer().action(name)).setSpeed(speed);
  }

  @Override
  boolean loops() {
    return isPlaying() && playing().isLooping();
  }

  @Override
  void setLoop(boolean loop) {
    playing().setLooping(loop);
  }

  @Override
  void play(String layer) {
    composer().setCurrentAction(name, layer);
  }

  @Override
  void stop() {
    playing().setCurrentAction(null);
  }

  @Override
  Runnable snapshot(String layerName) {
    AnimLayer layer = composer().getLayer(layerName);
    Action action = layer.getCurrentAction();
    String actionName = layer.getCurrentActionName();
    boolean loop = layer.isLooping();
    double time = layer.getTime();
    Runnable pose = pose();
    return () -> {
      layer.setCurrentAction(actionName, action, loop);
      if (action != null) {
        setTime(layer, time);
      }
      pose.run();
      Skeletons.refresh(spatial());
    };
  }

  private Runnable pose() {
    var steps = new ArrayList<Runnable>();
    for (AnimTrack<?> track : composer().getAnimClip(name).getTracks()) {
      if (track instanceof TransformTrack moving) {
        Transform local = moving.getTarget().getLocalTransform().clone();
        steps.add(() -> moving.getTarget().setLocalTransform(local));
      } else if (track instanceof MorphTrack morphing) {
        float[] weights = morphing.getTarget().getMorphState().clone();
        steps.add(() -> morphing.getTarget().setMorphState(weights));
      }
    }
    return Edits.all(steps);
  }

  /** Whether it sets the joint or spatial in each frame, by such a track. */
  boolean sets(HasLocalTransform target, Predicate<TransformTrack> such) {
    return composer().isEnabled()
        && isPlaying()
        && (playing().getMask() == null || playing().getMask().contains(target))
        && Stream.of(composer().getAnimClip(name).getTracks())
            .anyMatch(
                track ->
                    track instanceof TransformTrack moving
                        && moving.getTarget() == target
                        && such.test(moving));
  }
}
