package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.CameraControl;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the perspective of cameras in a {@code .j3o}. jME stores all of a camera but that, so the
 * file says it in the user data of the camera's spatial, which any game can read.
 */
final class Perspectives {
  private static final String KEY = "perspectiveCamera";

  private Perspectives() {}

  static void write(Spatial model, ByteArrayOutputStream out) throws IOException {
    var marked = new ArrayList<Spatial>();
    for (Spatial spatial : SceneGraph.below(List.of(model))) {
      Camera camera = cameraOf(spatial);
      if (camera != null && !camera.isParallelProjection() && spatial.getUserData(KEY) == null) {
        marked.add(spatial);
      }
    }
    try {
      marked.forEach(spatial -> spatial.setUserData(KEY, true));
      new BinaryExporter().save(model, out);
    } finally {
      marked.forEach(spatial -> spatial.setUserData(KEY, null));
    }
  }

  /** Returns the model, with its cameras as they were written. */
  static Spatial restore(Spatial model) {
    for (Spatial spatial : SceneGraph.below(List.of(model))) {
      Camera camera = cameraOf(spatial);
      if (camera != null && Boolean.TRUE.equals(spatial.getUserData(KEY))) {
        camera.setParallelProjection(false);
        spatial.setUserData(KEY, null);
      }
    }
    return model;
  }

  private static @Nullable Camera cameraOf(Spatial spatial) {
    // getControl(Class) would trip over the null that stands for a control which jME could not
    // read.
    for (Savable component : Components.of(spatial)) {
      if (component instanceof CameraControl control) {
        return control.getCamera();
      }
    }
    return null;
  }
}
