package org.rql4j.jme;

import com.jme3.scene.Spatial;
import java.lang.reflect.Type;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.TypeAdapter;

/**
 * An argument that names a model. It is loaded while the call is planned, so a dry run checks it.
 */
record Model(String path, Spatial root) {
  static final class Adapter extends TypeAdapter<Model> {
    private final Assets assets;

    Adapter(Assets assets) {
      super(Model.class);
      this.assets = assets;
    }

    @Override
    public String description() {
      return "the asset path of a model, such as \"Models/Tree.j3o\"";
    }

    @Override
    public LiteralKind literalKind() {
      return LiteralKind.ENGINE;
    }

    @Override
    public Coerced<Model> coerce(Object value, Type type, Kernel kernel) {
      return assets.convert(value, path -> new Model(path, assets.model(path)));
    }
  }
}
