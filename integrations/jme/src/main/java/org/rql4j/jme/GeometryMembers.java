package org.rql4j.jme;

import com.jme3.effect.ParticleEmitter;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;

/** The members of geometries and particle emitters, beyond their plain settings. */
final class GeometryMembers {
  /** Four vertices for each particle must fit the mesh's 16-bit indices. */
  private static final int MAX_PARTICLES = 16_384;

  private GeometryMembers() {}

  static void ofGeometry(
      MemberTable<Geometry> members, SceneGraph graph, MaterialAssetsModule files) {
    members.hide("dirtyMorph", "nbSimultaneousGPUMorph", "ignoreTransform");
    members.add("mesh", Mesh.class, Geometry::getMesh);
    Settings.required(members.add("material", Material.class, Geometry::getMaterial))
        .describe("several geometries may share one")
        .setter(
            (geometry, material) -> {
              boolean asset = graph.isPreview(material) || files.isAsset(material);
              geometry.setMaterial(asset ? Materials.copy(material) : material);
              graph.changed();
            })
        .owning();
    members
        .method(
            "copyMaterial", Material.class, (geometry, call) -> copyMaterial(geometry, graph, call))
        .require((geometry, arguments) -> geometry.getMaterial() != null, "it has no material")
        .describe("gives it a material and textures that no other geometry shares");
  }

  private static Material copyMaterial(Geometry geometry, SceneGraph graph, Invocation call) {
    Material shared = geometry.getMaterial();
    Material own = Materials.copy(shared);
    BiConsumer<Material, Material> replace =
        (from, to) -> {
          Edits.checkUntouched(geometry.getMaterial() == from, geometry);
          geometry.setMaterial(to);
          graph.changed();
        };
    Edits.perform(call, () -> replace.accept(shared, own), () -> replace.accept(own, shared));
    return own;
  }

  static void ofMesh(MemberTable<Mesh> members) {
    members.expose("mode", "vertexCount", "triangleCount").readOnly("mode");
    members
        .add(
            "buffers",
            new TypeRef<List<String>>() {},
            mesh ->
                mesh.getBufferList().stream().map(buffer -> buffer.getBufferType().name()).toList())
        .describe("the kinds of vertex data that it has");
  }

  static void ofEmitter(MemberTable<ParticleEmitter> members) {
    members.expose("meshType", "inWorldSpace", "numVisibleParticles").readOnly("meshType");
    members
        .add("numParticles", int.class, ParticleEmitter::getMaxNumParticles)
        .describe("the most at one time; setting it clears them")
        .require(
            (emitter, count) -> count >= 1 && count <= MAX_PARTICLES,
            "it must be from 1 to " + MAX_PARTICLES)
        .setter(ParticleEmitter::setNumParticles);
    Settings.required(
            members.add(
                "initialVelocity",
                Vector3f.class,
                emitter -> emitter.getParticleInfluencer().getInitialVelocity()))
        .setter(
            (emitter, velocity) -> emitter.getParticleInfluencer().setInitialVelocity(velocity));
    members
        .add(
            "velocityVariation",
            float.class,
            emitter -> emitter.getParticleInfluencer().getVelocityVariation())
        .setter(
            (emitter, variation) ->
                emitter.getParticleInfluencer().setVelocityVariation(variation));
    members.edit("faceNormal", Vector3f.class).setter(GeometryMembers::setFaceNormal);
    for (String name : List.of("imagesX", "imagesY")) {
      members.edit(name, int.class).require((emitter, count) -> count >= 1, "it must be 1 or more");
    }
    for (String name : List.of("particlesPerSec", "lowLife", "highLife")) {
      members
          .edit(name, float.class)
          .require((emitter, value) -> value >= 0, "it cannot be negative");
    }
  }

  private static void setFaceNormal(ParticleEmitter emitter, @Nullable Vector3f normal) {
    // For null, jME writes NaN into the vector that it holds, which may be Vector3f.UNIT_Y itself.
    emitter.setFaceNormal(new Vector3f());
    emitter.setFaceNormal(normal == null ? null : normal.clone());
  }
}
