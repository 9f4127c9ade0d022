package org.rql4j.jme;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;

/** Puts together the modules that a jME host has the libraries for. */
final class Extensions {
  /** A class that only Minie has; jme3-jbullet shares its package names, but not its methods. */
  static final boolean MINIE = isPresent("com.jme3.bullet.objects.PhysicsBody");

  private Extensions() {}

  /**
   * Adds the modules for one scene graph.
   *
   * @param loop that of the running game; null for a scene file
   */
  static Engine.Builder addTo(
      Engine.Builder engine,
      SceneGraph graph,
      Assets assets,
      List<ComponentType> componentTypes,
      @Nullable GameLoop loop) {
    var types = new ArrayList<>(componentTypes);
    if (MINIE) {
      types.add(PhysicsModule.rigidBody());
      engine.module(new PhysicsModule(graph, loop == null ? List::of : loop::states));
    }
    if (loop != null) {
      engine.module(new AppStatesModule(loop));
    }
    var materials = new MaterialAssetsModule(graph, assets);
    return engine
        .module(new JmeModule(graph, assets, materials, types, loop != null))
        .module(materials)
        .module(new AnimationModule(graph, loop != null))
        .module(new VisibilityModule(graph));
  }

  private static boolean isPresent(String className) {
    try {
      Class.forName(className, false, Extensions.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
