package org.rql4j.jme;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.export.Savable;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import com.jme3.scene.control.CameraControl;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;

/** Tells a receipt that one of jME's controls will overwrite the new value in the next frame. */
final class Drivers {
  /** The member of a transform or a camera that a written path ends in, or in an axis of. */
  private static final Pattern PART =
      Pattern.compile(
          "(?i)(?<!userData\\.)\\b(?:local|world)?(position|translation|location|rotation|scale)(?:\\.[xyz])?$");

  private final AnimationModule animations;
  private final Supplier<List<CameraControl>> cameraControls;

  Drivers(SceneGraph graph, AnimationModule animations) {
    this.animations = animations;
    this.cameraControls =
        graph.cached(
            () ->
                graph.objects().stream()
                    .map(spatial -> spatial.getControl(CameraControl.class))
                    .filter(Objects::nonNull)
                    .toList());
  }

  @Nullable String noteOn(Change.Assignment assignment) {
    Object owner =
        assignment.owner() instanceof Placement placement ? placement.spatial : assignment.owner();
    Matcher part = PART.matcher(assignment.member());
    if (!part.find()) {
      return null;
    }
    String driver =
        owner instanceof Spatial spatial
            ? driverOf(spatial, part.group(1).toLowerCase(Locale.ROOT))
            : owner instanceof Camera camera ? driverOf(camera) : null;
    return driver == null ? null : driver + " overwrites it in each frame";
  }

  private @Nullable String driverOf(Spatial spatial, String part) {
    boolean turns = part.equals("rotation");
    boolean moves = !turns && !part.equals("scale");
    for (Savable component : Components.of(spatial)) {
      if (component instanceof BillboardControl billboard && billboard.isEnabled() && turns) {
        return "its BillboardControl";
      } else if (component instanceof MotionEvent path
          && path.isEnabled()
          && (moves || (turns && path.getDirectionType() != MotionEvent.Direction.None))) {
        return "its MotionEvent";
      }
    }
    Clip clip =
        animations.clipThatSets(
            spatial,
            spatial,
            track ->
                (moves ? track.getTranslations() : turns ? track.getRotations() : track.getScales())
                    != null);
    return clip == null ? null : "the clip " + clip.name;
  }

  private @Nullable String driverOf(Camera camera) {
    return cameraControls.get().stream()
        .filter(control -> control.getCamera() == camera && control.isEnabled())
        .filter(
            control -> control.getControlDir() == CameraControl.ControlDirection.SpatialToCamera)
        .map(control -> "the spatial " + ScenePaths.nameOf(control.getSpatial()))
        .findFirst()
        .orElse(null);
  }
}
