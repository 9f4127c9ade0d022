package org.rql4j.jme;

import java.lang.reflect.Type;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.BatchValidator;
import org.rql4j.change.ChangeBatch;

/**
 * An argument that names a model which exists. Loading it is left to the call: that may take longer
 * than a request may spend on planning.
 */
record Model(String path) {
  /** Has a dry run find a damaged model. */
  static BatchValidator loadedInDryRuns(Assets assets) {
    return batch -> {
      if (batch.action() == ChangeBatch.Action.DRY_RUN) {
        batch.calls().stream()
            .flatMap(call -> call.arguments().asList().stream())
            .filter(Model.class::isInstance)
            .distinct()
            .forEach(model -> assets.model(((Model) model).path()));
      }
      return null;
    };
  }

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
      return assets.convert(value, path -> new Model(assets.existing(path, Asset.Kind.MODEL)));
    }
  }
}
