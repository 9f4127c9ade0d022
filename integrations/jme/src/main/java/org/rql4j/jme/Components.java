package org.rql4j.jme;

import com.jme3.effect.ParticleEmitter;
import com.jme3.export.Savable;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A spatial's controls and lights, which jME keeps in two lists with two sets of methods. */
final class Components {
  private Components() {}

  static List<Savable> of(Spatial spatial) {
    var components = new ArrayList<Savable>();
    for (int i = 0; i < spatial.getNumControls(); i++) {
      // This one is how an emitter gets its updates; the emitter has all of its settings.
      if (!(spatial.getControl(i) instanceof ParticleEmitter.ParticleEmitterControl)) {
        components.add(spatial.getControl(i));
      }
    }
    spatial.getLocalLightList().forEach(components::add);
    return Collections.unmodifiableList(components);
  }

  /** The components of a spatial and of all below it. */
  static List<Savable> below(Spatial root) {
    return SceneGraph.below(List.of(root)).stream()
        .flatMap(spatial -> of(spatial).stream())
        .toList();
  }

  static boolean has(Spatial spatial, Object component) {
    return indexOf(spatial, component) >= 0;
  }

  /** The place among the spatial's lights or among its controls; -1 if it has no such component. */
  static int indexOf(Spatial spatial, Object component) {
    LightList lights = spatial.getLocalLightList();
    boolean light = component instanceof Light;
    for (int i = 0; i < countLike(spatial, component); i++) {
      if ((light ? lights.get(i) : spatial.getControl(i)) == component) {
        return i;
      }
    }
    return -1;
  }

  static int countLike(Spatial spatial, Object component) {
    return component instanceof Light
        ? spatial.getLocalLightList().size()
        : spatial.getNumControls();
  }

  static void add(Spatial spatial, Savable component, int index) {
    int place = Math.min(index, countLike(spatial, component));
    if (component instanceof Light light) {
      LightList lights = spatial.getLocalLightList();
      spatial.addLight(light);
      for (int later = lights.size() - 1 - place; later > 0; later--) {
        Light moved = lights.get(place);
        lights.remove(place);
        lights.add(moved);
      }
      return;
    }
    try {
      spatial.addControlAt(place, (Control) component);
    } catch (RuntimeException refused) {
      // jME lists the control before it asks it.
      try {
        remove(spatial, component);
      } catch (RuntimeException refusedAgain) {
        refused.addSuppressed(refusedAgain);
      }
      throw refused;
    }
  }

  static void remove(Spatial spatial, Savable component) {
    if (component instanceof Light light) {
      spatial.removeLight(light);
    } else {
      spatial.removeControl((Control) component);
    }
  }
}
