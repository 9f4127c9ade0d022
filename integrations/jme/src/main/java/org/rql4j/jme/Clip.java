package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One animation of one control. jME has two systems for them, and a subclass for each. */
abstract class Clip {
  final String name;

  /** Weak, because the clips are kept in a map whose weak key is this control. */
  private final WeakReference<AbstractControl> control;

  Clip(AbstractControl control, String name) {
    this.control = new WeakReference<>(control);
    this.name = name;
  }

  AbstractControl control() {
    return requireNonNull(control.get(), "its model is gone");
  }

  /** Null once the clip or its control has been removed. */
  @Nullable Spatial spatial() {
    AbstractControl owner = control.get();
    return owner == null || !exists() ? null : owner.getSpatial();
  }

  boolean isPlaying() {
    return layer() != null;
  }

  /** Shows the clip's present time now, which a paused game would not. */
  void showPose() {
    control().update(0);
    Skeletons.refresh(spatial());
  }

  abstract boolean exists();

  /** In seconds. */
  abstract double length();

  /** The layers that it can play on, the default one first. */
  abstract List<String> layers();

  /** The layer that it plays on; null if it does not play. */
  abstract @Nullable String layer();

  /** Whatever plays on a layer, to be compared by identity; null if nothing does. */
  abstract @Nullable Object playingOn(String layer);

  /** 0 if it does not play. */
  abstract double time();

  abstract void seek(double seconds);

  abstract double speed();

  /** Whether a speed that is set now would hold. */
  abstract boolean keepsSpeed();

  abstract void setSpeed(double speed);

  abstract boolean loops();

  abstract void setLoop(boolean loop);

  abstract void play(String layer);

  abstract void stop();

  /** What puts a layer back as it is now, with the pose of all that this clip moves. */
  abstract Runnable snapshot(String layer);
}
