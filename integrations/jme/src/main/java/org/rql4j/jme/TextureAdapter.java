package org.rql4j.jme;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture3D;
import com.jme3.texture.TextureCubeMap;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** A texture. The path of an image converts to one. */
final class TextureAdapter extends TypeAdapter<Texture> {
  private final Assets assets;

  TextureAdapter(Assets assets) {
    super(Texture.class);
    this.assets = assets;
  }

  @Override
  public Nature nature() {
    return Nature.OBJECT;
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  @Override
  public Coerced<Texture> coerce(Object value, Type type, Kernel kernel) {
    return assets.convert(value, assets::texture);
  }

  @Override
  public void members(MemberTable<Texture> members) {
    members.expose("name", "type").readOnly("name");
    members.add("width", Integer.class, ofImage(Image::getWidth));
    members.add("height", Integer.class, ofImage(Image::getHeight));
    members.add("format", String.class, ofImage(image -> String.valueOf(image.getFormat())));
    Settings.required(members.add("wrap", Texture.WrapMode.class, TextureAdapter::wrapOf))
        .describe("what shows beyond its edges; null if wrapS and wrapT differ")
        .setter(Texture::setWrap)
        .restore(
            texture -> {
              Map<Texture.WrapAxis, Texture.WrapMode> old = wrapsOf(texture);
              return () -> old.forEach(texture::setWrap);
            });
    for (Texture.WrapAxis axis : List.of(Texture.WrapAxis.S, Texture.WrapAxis.T)) {
      Settings.required(
              members.add("wrap" + axis, Texture.WrapMode.class, texture -> texture.getWrap(axis)))
          .setter((texture, wrap) -> texture.setWrap(axis, wrap));
      members.explicitOnly("wrap" + axis);
    }
  }

  /** The wrap mode of each axis that the texture has. */
  static Map<Texture.WrapAxis, Texture.WrapMode> wrapsOf(Texture texture) {
    boolean deep = texture instanceof Texture3D || texture instanceof TextureCubeMap;
    var wraps = new TreeMap<Texture.WrapAxis, Texture.WrapMode>();
    for (Texture.WrapAxis axis : Texture.WrapAxis.values()) {
      if (deep || axis != Texture.WrapAxis.R) {
        wraps.put(axis, texture.getWrap(axis));
      }
    }
    return wraps;
  }

  private static Texture.@Nullable WrapMode wrapOf(Texture texture) {
    var wraps = new HashSet<>(wrapsOf(texture).values());
    return wraps.size() == 1 ? wraps.iterator().next() : null;
  }

  private static <V> Function<Texture, @Nullable V> ofImage(Function<Image, V> getter) {
    return texture -> texture.getImage() == null ? null : getter.apply(texture.getImage());
  }
}
