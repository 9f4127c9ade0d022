package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/**
 * A control or light that a query may add.
 *
 * @param refusal why a spatial cannot have one; it gives null if it can
 */
record ComponentType(
    String name,
    String kind,
    String className,
    Function<Spatial, Savable> factory,
    Function<Spatial, @Nullable String> refusal) {
  static final List<ComponentType> STOCK =
      List.of(
          of(AmbientLight.class, AmbientLight::new),
          of(DirectionalLight.class, DirectionalLight::new),
          of(PointLight.class, PointLight::new),
          of(SpotLight.class, SpotLight::new),
          of(BillboardControl.class, BillboardControl::new));

  static <T extends Savable> ComponentType of(Class<T> type, Supplier<? extends T> factory) {
    String kind = Light.class.isAssignableFrom(type) ? "light" : "control";
    return new ComponentType(
        type.getSimpleName(), kind, type.getName(), spatial -> factory.get(), spatial -> null);
  }

  /** Converts a name to one of the given types. No other class is ever loaded or built. */
  static final class Adapter extends TypeAdapter<ComponentType> {
    private final List<ComponentType> types;

    Adapter(List<ComponentType> types) {
      super(ComponentType.class);
      this.types = types;
    }

    @Override
    public LiteralKind literalKind() {
      return LiteralKind.ENGINE;
    }

    @Override
    public void members(MemberTable<ComponentType> members) {
      members.expose("name", "kind", "className").hide("factory", "refusal");
    }

    @Override
    public Coerced<ComponentType> coerce(Object value, Type target, Kernel kernel) {
      if (!(value instanceof String text)) {
        return Coerced.declined();
      }
      for (ComponentType type : types) {
        if (type.name().equalsIgnoreCase(text)
            || type.className().equals(text)
            || type.className().endsWith("." + text)) {
          return Coerced.to(type);
        }
      }
      return Refusals.unknown(
          "component type", text, types.stream().map(ComponentType::name).toList());
    }
  }
}
