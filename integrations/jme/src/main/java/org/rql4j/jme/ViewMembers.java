package org.rql4j.jme;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;

/** The members of viewports and cameras. */
final class ViewMembers {
  private ViewMembers() {}

  static void ofViewPort(MemberTable<ViewPort> members) {
    members.expose("name", "camera", "backgroundColor");
    members
        .add("roots", new TypeRef<List<Spatial>>() {}, view -> List.copyOf(view.getScenes()))
        .owning();
    Settings.required(members.edit("backgroundColor", ColorRGBA.class))
        .require((view, color) -> view.getCamera() != null, "a scene file has no background");
  }

  static void ofCamera(MemberTable<Camera> members) {
    members.expose(
        "name",
        "location",
        "rotation",
        "direction",
        "width",
        "height",
        "parallelProjection",
        "frustumNear",
        "frustumFar");
    members.readOnly("parallelProjection");
    Settings.required(members.edit("location", Vector3f.class));
    Settings.required(members.edit("rotation", Quaternion.class));
    members
        .add("fov", Float.class, ViewMembers::fovOf)
        .describe("the vertical field of view in degrees; null for a parallel projection")
        .require((camera, fov) -> !camera.isParallelProjection(), "a parallel projection has none")
        .require(
            (camera, fov) -> fov != null && fov > 0 && fov < 180,
            "it must be above 0 and under 180 degrees")
        .setter(ViewMembers::setFov)
        .restore(ViewMembers::snapshot);
    members
        .edit("frustumNear", float.class)
        .require(
            (camera, near) ->
                (near > 0 || camera.isParallelProjection()) && near < camera.getFrustumFar(),
            "it must be above 0 and under frustumFar")
        .setter(ViewMembers::setNear)
        .restore(ViewMembers::snapshot);
    members
        .edit("frustumFar", float.class)
        .require((camera, far) -> far > camera.getFrustumNear(), "it must be above frustumNear");
  }

  private static @Nullable Float fovOf(Camera camera) {
    return camera.isParallelProjection()
        ? null
        : (float)
            Math.toDegrees(
                2 * Math.atan(camera.getFrustumTop() / (double) camera.getFrustumNear()));
  }

  private static void setFov(Camera camera, float degrees) {
    double top = Math.tan(Math.toRadians(degrees) / 2) * camera.getFrustumNear();
    resize(camera, camera.getFrustumNear(), (float) (top / camera.getFrustumTop()));
  }

  /** The sides are measured on the near plane, so moving it alone would zoom. */
  private static void setNear(Camera camera, float near) {
    resize(camera, near, camera.isParallelProjection() ? 1 : near / camera.getFrustumNear());
  }

  private static void resize(Camera camera, float near, float factor) {
    camera.setFrustum(
        near,
        camera.getFrustumFar(),
        camera.getFrustumLeft() * factor,
        camera.getFrustumRight() * factor,
        camera.getFrustumTop() * factor,
        camera.getFrustumBottom() * factor);
  }

  private static Runnable snapshot(Camera camera) {
    Camera old = camera.clone();
    return () ->
        camera.setFrustum(
            old.getFrustumNear(),
            camera.getFrustumFar(),
            old.getFrustumLeft(),
            old.getFrustumRight(),
            old.getFrustumTop(),
            old.getFrustumBottom());
  }
}
