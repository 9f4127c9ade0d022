package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.math.Transform;
import com.jme3.scene.Spatial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the editor tells a physics engine, which keeps its own copy of where things are. */
interface Simulation {
  /** For a game without physics. */
  Simulation NONE = new Simulation() {};

  /** Whether physics may move this spatial within its parent. */
  default boolean moves(Spatial spatial) {
    return false;
  }

  /** Whether the bodies at and below the spatial could take on this local transform of it. */
  default boolean canFollow(Spatial spatial, Transform local) {
    return true;
  }

  /** Takes the bodies at and below the spatial along from its former place in the world. */
  default void follow(Spatial spatial, Transform former) {}

  /** What puts the bodies at and below the spatial back, in the place and motion they have now. */
  default Runnable snapshot(Spatial spatial) {
    return () -> {};
  }

  /** The spatial of a body or a physics control; null for any other object. */
  default @Nullable Spatial spatialOf(Object control) {
    return null;
  }

  /** A copy with bodies of its own, of a spatial whose controls have left their spaces. */
  default Spatial copy(Spatial original) {
    return original.clone();
  }

  /** The presence of those components that are physics controls. */
  default Presence presenceOf(List<? extends Savable> components) {
    return new Presence() {};
  }

  /** Takes some controls into and out of the simulation. */
  interface Presence {
    /** Puts each into the space that it left, or else into the game's. */
    default void enter() {}

    default void leave() {}

    /**
     * For copies of the components, made while those were out: each enters its original's space.
     */
    default Presence ofCopies(List<? extends Savable> copies) {
      return this;
    }
  }
}
