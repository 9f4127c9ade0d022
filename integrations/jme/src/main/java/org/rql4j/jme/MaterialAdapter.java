package org.rql4j.jme;

import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture;
import java.lang.reflect.Type;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/**
 * A material and its parameters. The path of a material or of a definition converts to a new one.
 */
final class MaterialAdapter extends TypeAdapter<Material> {
  private final Assets assets;

  MaterialAdapter(Assets assets) {
    super(Material.class);
    this.assets = assets;
  }

  @Override
  public String description() {
    return "how a geometry is drawn; the path of a .j3m or .j3md converts to a new one";
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  @Override
  public Coerced<Material> coerce(Object value, Type type, Kernel kernel) {
    if (value instanceof MaterialDef definition) {
      return Coerced.to(new Material(definition));
    }
    return assets.convert(value, assets::material);
  }

  @Override
  public void members(MemberTable<Material> members) {
    members.expose("name", "assetName", "transparent");
    members.add("shader", MaterialDef.class, Material::getMaterialDef);
    members
        .addMap(
            "properties",
            Object.class,
            material -> new TreeSet<>(material.getParamsMap().keySet()),
            Material::getParamValue)
        .describe(
            "the parameters that are set; any of shader.parameters can be, and null clears one")
        .hasKey((material, name) -> material.getMaterialDef().getMaterialParam(name) != null)
        .entryType(MaterialAdapter::typeOf)
        .require(
            (material, name, value) -> value == null || varType(material, name).isOfType(value),
            "the parameter has another type; see shader.parameters")
        .setter((material, name, value) -> set(material, name, unshared(value)))
        .restore(
            (material, name) -> {
              Object old = material.getParamValue(name);
              return () -> set(material, name, old);
            });
    addState(
        members, "wireframe", boolean.class, RenderState::isWireframe, RenderState::setWireframe);
    addState(
        members,
        "blendMode",
        RenderState.BlendMode.class,
        RenderState::getBlendMode,
        RenderState::setBlendMode);
    addState(
        members,
        "faceCullMode",
        RenderState.FaceCullMode.class,
        RenderState::getFaceCullMode,
        RenderState::setFaceCullMode);
  }

  static void ofDefinition(MemberTable<MaterialDef> members) {
    members.expose("name", "assetName").readOnly("assetName");
    members.addMap(
        "parameters",
        VarType.class,
        definition ->
            definition.getMaterialParams().stream().map(MatParam::getName).sorted().toList(),
        (definition, name) -> definition.getMaterialParam(name).getVarType());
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
    }
    return value instanceof Quaternion rotation ? rotation.clone() : value;
  }

  private static VarType varType(Material material, String name) {
    return material.getMaterialDef().getMaterialParam(name).getVarType();
  }

  private static Type typeOf(Material material, String name) {
    VarType type = varType(material, name);
    return switch (type) {
      case Float -> Float.class;
      case Int -> Integer.class;
      case Boolean -> Boolean.class;
      case Vector4 ->
          material.getParamValue(name) instanceof Vector4f ? Vector4f.class : ColorRGBA.class;
      default -> type.isTextureType() ? Texture.class : type.getJavaType()[0];
    };
  }

  private static void set(Material material, String name, @Nullable Object value) {
    if (value == null) {
      material.clearParam(name);
    } else {
      material.setParam(name, value);
    }
  }

  private static <V> void addState(
      MemberTable<Material> members,
      String name,
      Class<V> type,
      Function<RenderState, V> getter,
      BiConsumer<RenderState, V> setter) {
    Settings.required(members.add(name, type, material -> getter.apply(stateOf(material))))
        .setter((material, value) -> setter.accept(material.getAdditionalRenderState(), value))
        .restore(
            material -> {
              // A setter also flags its value as overriding the shader's.
              RenderState old = stateOf(material);
              return () -> material.getAdditionalRenderState().copyFrom(old);
            });
    members.explicitOnly(name);
  }

  /** A copy. Asking the material itself would give it a state, and so change its content hash. */
  static RenderState stateOf(Material material) {
    return material.clone().getAdditionalRenderState();
  }
}
