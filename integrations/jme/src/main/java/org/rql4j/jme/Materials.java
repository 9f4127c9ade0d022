package org.rql4j.jme;

import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compares and copies materials by what they show. jME's own ways share and compare images. */
final class Materials {
  private Materials() {}

  /** The technique that draws it unless the game picks another. */
  static @Nullable TechniqueDef techniqueOf(Material material) {
    List<TechniqueDef> techniques =
        material.getMaterialDef().getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
    return techniques == null || techniques.isEmpty() ? null : techniques.get(0);
  }

  static List<Texture> texturesOf(Material material) {
    return material.getParams().stream()
        .map(MatParam::getValue)
        .filter(Texture.class::isInstance)
        .map(Texture.class::cast)
        .toList();
  }

  /** A copy that shares nothing which a query can change. */
  static Material copy(Material material) {
    Material copy = material.clone();
    copy.getParams().forEach(parameter -> parameter.setValue(unshared(parameter.getValue())));
    return copy;
  }

  /** jME keeps the reference that it is given, which may be a constant or another object's part. */
  static @Nullable Object unshared(@Nullable Object value) {
    if (value instanceof ColorRGBA color) {
      return color.clone();
    } else if (value instanceof Vector2f vector) {
      return vector.clone();
    } else if (value instanceof Vector3f vector) {
      return vector.clone();
    } else if (value instanceof Vector4f vector) {
      return vector.clone();
    } else if (value instanceof Texture texture) {
      return texture.clone();
    }
    return value instanceof Quaternion rotation ? rotation.clone() : value;
  }

  static void set(Material material, String name, @Nullable Object value) {
    if (value == null) {
      material.clearParam(name);
    } else {
      material.setParam(name, value);
    }
  }

  /** The first thing in which two materials differ, in words; null if they show alike. */
  static @Nullable String difference(Material material, Material other) {
    if (!headOf(material).equals(headOf(other)) || !sameState(material, other)) {
      return "the material's name, shader or render state";
    }
    return differentParameters(material, other).stream()
        .map(name -> "the material parameter " + name)
        .findFirst()
        .orElse(null);
  }

  private static List<?> headOf(Material material) {
    return Arrays.asList(
        material.getName(), material.getMaterialDef().getAssetName(), material.isTransparent());
  }

  private static boolean sameState(Material material, Material other) {
    return RenderSetting.inEffect(material).equals(RenderSetting.inEffect(other));
  }

  static List<String> differentParameters(Material material, Material other) {
    var names = new TreeSet<>(material.getParamsMap().keySet());
    names.addAll(other.getParamsMap().keySet());
    return names.stream().filter(name -> !sameParameter(material, other, name)).toList();
  }

  private static boolean sameParameter(Material material, Material other, String name) {
    return Objects.deepEquals(
        lookOf(material.getParamValue(name)), lookOf(other.getParamValue(name)));
  }

  private static @Nullable Object lookOf(@Nullable Object value) {
    if (value instanceof Texture texture) {
      Image image = texture.getImage();
      return Arrays.asList(
          texture.getKey(),
          image == null || texture.getKey() != null
              ? null
              : List.of(image.getWidth(), image.getHeight(), image.getFormat()),
          TextureAdapter.wrapsOf(texture),
          texture.getMinFilter(),
          texture.getMagFilter(),
          texture.getAnisotropicFilter());
    }
    return Settings.asStored(value);
  }

  /** Gives a material each change from {@code old} to {@code now}, where it was still as old. */
  static void follow(Material material, Material old, Material now) {
    if (!material.getMaterialDef().getAssetName().equals(now.getMaterialDef().getAssetName())) {
      return;
    }
    for (String name : differentParameters(old, now)) {
      if (sameParameter(material, old, name)) {
        set(material, name, unshared(now.getParamValue(name)));
      }
    }
    if (sameState(material, old) && !sameState(old, now)) {
      material.getAdditionalRenderState().copyFrom(RenderSetting.ownOf(now));
    }
    if (material.isTransparent() == old.isTransparent()) {
      material.setTransparent(now.isTransparent());
    }
    if (Objects.equals(material.getName(), old.getName())) {
      material.setName(now.getName());
    }
  }
}
