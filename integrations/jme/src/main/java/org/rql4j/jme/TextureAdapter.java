package org.rql4j.jme;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import java.lang.reflect.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** A texture, for reading. The path of an image converts to one. */
final class TextureAdapter extends TypeAdapter<Texture> {
  private final Assets assets;

  TextureAdapter(Assets assets) {
    super(Texture.class);
    this.assets = assets;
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
  }

  private static <V> Function<Texture, @Nullable V> ofImage(Function<Image, V> getter) {
    return texture -> texture.getImage() == null ? null : getter.apply(texture.getImage());
  }
}
