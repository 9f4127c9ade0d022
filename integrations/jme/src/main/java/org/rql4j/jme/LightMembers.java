package org.rql4j.jme;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.rql4j.adapter.MemberTable;

/** The members of the kinds of light. */
final class LightMembers {
  private LightMembers() {}

  static void ofLight(MemberTable<Light> members) {
    members.expose("name", "type", "enabled", "color");
    Settings.required(members.edit("color", ColorRGBA.class));
    if (!members.has("intensity")) {
      members
          .add("intensity", float.class, LightMembers::intensityOf)
          .describe("the brightest channel of color; setting it scales color")
          .require(
              (light, intensity) -> intensity >= 0 && Float.isFinite(intensity),
              "it must be 0 or more")
          .setter(LightMembers::setIntensity)
          .restore(
              light -> {
                ColorRGBA color = light.getColor().clone();
                return () -> light.setColor(color);
              });
    }
  }

  static void ofDirectional(MemberTable<DirectionalLight> members) {
    addDirection(members, DirectionalLight::getDirection, DirectionalLight::setDirection);
  }

  static void ofPoint(MemberTable<PointLight> members) {
    addPositionAndReach(members, "radius");
  }

  static void ofSpot(MemberTable<SpotLight> members) {
    addPositionAndReach(members, "spotRange");
    addDirection(members, SpotLight::getDirection, SpotLight::setDirection);
    addAngle(members, "innerAngle", SpotLight::getSpotInnerAngle, SpotLight::setSpotInnerAngle);
    addAngle(members, "outerAngle", SpotLight::getSpotOuterAngle, SpotLight::setSpotOuterAngle);
  }

  static float intensityOf(Light light) {
    ColorRGBA color = light.getColor();
    return Math.max(color.r, Math.max(color.g, color.b));
  }

  private static void setIntensity(Light light, float intensity) {
    float old = intensityOf(light);
    ColorRGBA color =
        old > 0 ? light.getColor().mult(intensity / old) : ColorRGBA.White.mult(intensity);
    light.setColor(color.setAlpha(light.getColor().a));
  }

  private static <T> void addPositionAndReach(MemberTable<T> members, String reach) {
    members.expose("position", reach);
    Settings.required(members.edit("position", Vector3f.class))
        .describe("in the world; it does not follow the spatial");
    members
        .edit(reach, float.class)
        .describe("0 is endless")
        .require((light, length) -> length >= 0, "it cannot be negative");
  }

  private static <T> void addDirection(
      MemberTable<T> members, Function<T, Vector3f> getter, BiConsumer<T, Vector3f> setter) {
    members
        .add("direction", Vector3f.class, getter)
        .describe("in the world; it is normalised")
        .require(
            (light, direction) -> direction != null && direction.lengthSquared() > 0,
            "it needs a length")
        .setter((light, direction) -> setter.accept(light, direction.normalize()))
        .restore(
            light -> {
              Vector3f old = getter.apply(light).clone();
              return () -> setter.accept(light, old);
            });
  }

  private static void addAngle(
      MemberTable<SpotLight> members,
      String name,
      Function<SpotLight, Float> getter,
      BiConsumer<SpotLight, Float> setter) {
    members
        .add(name, float.class, light -> (float) Math.toDegrees(getter.apply(light)))
        .describe("degrees from the axis")
        .require(
            (light, degrees) -> degrees >= 0 && degrees < 90,
            "it must be at least 0 and under 90 degrees")
        .setter((light, degrees) -> setter.accept(light, (float) Math.toRadians(degrees)))
        .restore(
            light -> {
              float radians = getter.apply(light);
              return () -> setter.accept(light, radians);
            });
  }
}
