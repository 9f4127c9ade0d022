package org.rql4j.jme;

import static java.util.Objects.requireNonNullElse;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.material.TechniqueDef;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;

/**
 * A part of a material's render state.
 *
 * @param member its name in queries
 * @param keyword its name in a {@code .j3m}
 * @param isSet whether a state overrides the shader's own value
 */
record RenderSetting<V>(
    String member,
    String keyword,
    Class<V> type,
    Function<RenderState, V> getter,
    BiConsumer<RenderState, V> setter,
    Predicate<RenderState> isSet) {
  static final List<RenderSetting<?>> ALL =
      List.of(
          new RenderSetting<>(
              "wireframe",
              "Wireframe",
              boolean.class,
              RenderState::isWireframe,
              RenderState::setWireframe,
              RenderState::isApplyWireFrame),
          new RenderSetting<>(
              "blendMode",
              "Blend",
              RenderState.BlendMode.class,
              RenderState::getBlendMode,
              RenderState::setBlendMode,
              RenderState::isApplyBlendMode),
          new RenderSetting<>(
              "faceCullMode",
              "FaceCull",
              RenderState.FaceCullMode.class,
              RenderState::getFaceCullMode,
              RenderState::setFaceCullMode,
              RenderState::isApplyCullMode),
          new RenderSetting<>(
              "depthWrite",
              "DepthWrite",
              boolean.class,
              RenderState::isDepthWrite,
              RenderState::setDepthWrite,
              RenderState::isApplyDepthWrite),
          new RenderSetting<>(
              "depthTest",
              "DepthTest",
              boolean.class,
              RenderState::isDepthTest,
              RenderState::setDepthTest,
              RenderState::isApplyDepthTest),
          new RenderSetting<>(
              "colorWrite",
              "ColorWrite",
              boolean.class,
              RenderState::isColorWrite,
              RenderState::setColorWrite,
              RenderState::isApplyColorWrite));

  /** A copy. Asking the material itself would give it a state, and so change its content hash. */
  static RenderState ownOf(Material material) {
    return material.clone().getAdditionalRenderState();
  }

  /** The shader's state, with what the material overrides. */
  static RenderState inEffect(Material material) {
    TechniqueDef technique = Materials.techniqueOf(material);
    RenderState base = technique == null ? null : technique.getRenderState();
    return requireNonNullElse(base, RenderState.DEFAULT)
        .copyMergedTo(ownOf(material), new RenderState());
  }

  void addTo(MemberTable<Material> members) {
    Settings.required(members.add(member, type, material -> getter.apply(inEffect(material))))
        .setter((material, value) -> setter.accept(material.getAdditionalRenderState(), value))
        .restore(
            material -> {
              // A setter also flags its value as overriding the shader's.
              RenderState old = ownOf(material);
              return () -> material.getAdditionalRenderState().copyFrom(old);
            });
    members.explicitOnly(member);
  }

  /** Null if the state leaves it to the shader. */
  @Nullable V overrideIn(RenderState state) {
    return isSet.test(state) ? getter.apply(state) : null;
  }
}
