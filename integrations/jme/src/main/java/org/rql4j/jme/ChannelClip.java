package org.rql4j.jme;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.jme3.animation.AnimChannel;
import com.jme3.animation.AnimControl;
import com.jme3.animation.LoopMode;
import com.jme3.animation.SpatialTrack;
import com.jme3.animation.Track;
import com.jme3.math.Transform;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A clip of the older {@link AnimControl}. Its channels are the layers, named by their number. */
@SuppressWarnings("deprecation") // Many files still have it.
final class ChannelClip extends Clip {
  ChannelClip(AnimControl control, String name) {
    super(control, name);
  }

  private AnimControl animations() {
    return (AnimControl) control();
  }

  private @Nullable AnimChannel channel(String layer) {
    int index = Integer.parseInt(layer);
    return index < animations().getNumChannels() ? animations().getChannel(index) : null;
  }

  private AnimChannel playing() {
    return requireNonNull(channel(requireNonNull(layer(), "it does not play")));
  }

  @Override
  boolean exists() {
    return animations().getAnim(name) != null;
  }

  @Override
  double length() {
    return animations().getAnimationLength(name);
  }

  @Override
  List<String> layers() {
    return IntStream.range(0, Math.max(1, animations().getNumChannels()))
        .mapToObj(String::valueOf)
        .toList();
  }

  @Override
  @Nullable String layer() {
    return layers().stream()
        .filter(layer -> playingOn(layer) == animations().getAnim(name))
        .findFirst()
        .orElse(null);
  }

  @Override
  @Nullable Object playingOn(String layer) {
    AnimChannel channel = channel(layer);
    return channel == null ? null : animations().getAnim(channel.getAnimationName());
  }

  @Override
  double time() {
    return isPlaying() ? playing().getTime() : 0;
  }

  @Override
  void seek(double seconds) {
    // jME takes the very end for the start.
    playing().setTime(Math.min((float) seconds, Math.nextDown((float) length())));
  }

  @Override
  double speed() {
    return isPlaying() ? playing().getSpeed() : 1;
  }

  @Override
  boolean keepsSpeed() {
    return isPlaying();
  }

  @Override
  void setSpeed(double speed) {
    playing().setSpeed((float) speed);
  }

  @Override
  boolean loops() {
    return isPlaying() && playing().getLoopMode() != LoopMode.DontLoop;
  }

  @Override
  void setLoop(boolean loop) {
    if (loop != loops()) {
      playing().setLoopMode(loop ? LoopMode.Loop : LoopMode.DontLoop);
    }
  }

  @Override
  void play(String layer) {
    AnimChannel channel = channel(layer);
    (channel == null ? animations().createChannel() : channel).setAnim(name, 0);
  }

  @Override
  void stop() {
    playing().reset(false);
  }

  @Override
  Runnable snapshot(String layer) {
    // Bones return to their bind pose in each frame, but spatials stay where a clip leaves them.
    var pose = new ArrayList<Runnable>();
    for (Track track : animations().getAnim(name).getTracks()) {
      if (track instanceof SpatialTrack moving) {
        Spatial target = requireNonNullElse(moving.getTrackSpatial(), control().getSpatial());
        Transform local = target.getLocalTransform().clone();
        pose.add(() -> target.setLocalTransform(local));
      }
    }
    Runnable playback = playbackOf(layer);
    return () -> {
      playback.run();
      Edits.all(pose).run();
      showPose();
    };
  }

  private Runnable playbackOf(String layer) {
    AnimChannel channel = channel(layer);
    if (channel == null || channel.getAnimationName() == null) {
      return () -> Optional.ofNullable(channel(layer)).ifPresent(made -> made.reset(false));
    }
    String played = channel.getAnimationName();
    LoopMode loop = channel.getLoopMode();
    float speed = channel.getSpeed();
    float time = channel.getTime();
    return () -> {
      channel.setAnim(played, 0);
      channel.setLoopMode(loop);
      channel.setSpeed(speed);
      channel.setTime(time);
    };
  }
}
