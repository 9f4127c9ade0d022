package org.rql4j.jme;

import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector4f;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture;
import java.lang.reflect.Type;
import java.util.TreeSet;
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
  private final MaterialAssetsModule files;

  MaterialAdapter(Assets assets, MaterialAssetsModule files) {
    super(Material.class);
    this.assets = assets;
    this.files = files;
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
    members
        .edit("name", String.class)
        .require(
            (material, name) -> J3mText.isPlain(name) || !files.isAsset(material),
            "a .j3m cannot hold a name that is empty or has any of { } ; : // or quotes");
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
        .require(
            (material, name, value) -> fitsFile(material, name, value) || !files.isAsset(material),
            "a .j3m holds numbers, booleans, vectors and the paths of textures, and cannot clear a default")
        .setter((material, name, value) -> Materials.set(material, name, Materials.unshared(value)))
        .restore(
            (material, name) -> {
              Object old = material.getParamValue(name);
              return () -> Materials.set(material, name, old);
            });
    RenderSetting.ALL.forEach(setting -> setting.addTo(members));
  }

  private static boolean fitsFile(Material material, String name, @Nullable Object value) {
    return value == null
        ? material.getMaterialDef().getMaterialParam(name).getValue() == null
        : J3mText.format(value) != null;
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
}
