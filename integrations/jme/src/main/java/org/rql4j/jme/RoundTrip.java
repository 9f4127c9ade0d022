package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.influencers.ParticleInfluencer;
import com.jme3.export.Savable;
import com.jme3.material.Material;
import com.jme3.renderer.Camera;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.CameraControl;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.text.PlanText;

/**
 * Compares a model with what came back from saving it. jME writes only what a class's {@code write}
 * asks for, and says nothing about the rest.
 */
final class RoundTrip {
  private static final String LINKED =
      "; an AssetLinkNode reloads its children from their own files";

  private final Spatial model;
  private final FieldComparison fields = new FieldComparison(this::sameSpatial);

  private RoundTrip(Spatial model) {
    this.model = model;
  }

  /** The first way in which the copy differs, in words; null if there is none. */
  static @Nullable String loss(Spatial model, @Nullable Object copy) {
    return new RoundTrip(model).ofTree(model, copy);
  }

  /** A spatial that a field refers to. If it is in the model, the walk over the tree gets to it. */
  private boolean sameSpatial(Spatial spatial, Object copy) {
    return SceneGraph.isWithin(spatial, model)
        ? spatial.getClass() == copy.getClass()
        : ofTree(spatial, copy) == null;
  }

  private @Nullable String ofTree(Spatial spatial, @Nullable Object copy) {
    String loss = fields.loss(spatial, copy);
    if (loss == null) {
      loss = ofParts(spatial, (Spatial) requireNonNull(copy));
    }
    if (loss != null) {
      String path = new ScenePaths(List::of).of(spatial);
      return "on " + PlanText.quote(path) + ", " + loss + (isLinked(spatial) ? LINKED : "");
    }
    if (spatial instanceof Node node && copy instanceof Node twin) {
      for (int i = 0; i < node.getQuantity() && loss == null; i++) {
        loss = ofTree(node.getChild(i), i < twin.getQuantity() ? twin.getChild(i) : null);
      }
    }
    return loss;
  }

  private static boolean isLinked(@Nullable Spatial spatial) {
    return spatial != null && (spatial instanceof AssetLinkNode || isLinked(spatial.getParent()));
  }

  private @Nullable String ofParts(Spatial spatial, Spatial copy) {
    if (!fields.same(spatial.getLocalTransform(), copy.getLocalTransform())) {
      return "the transform would be lost";
    } else if (spatial instanceof Node node && ((Node) copy).getQuantity() > node.getQuantity()) {
      return "it would reopen with more children";
    } else if (spatial instanceof ParticleEmitter emitter
        && !emissionOf(emitter).equals(emissionOf((ParticleEmitter) copy))) {
      return "the number or the velocity of its particles would be lost";
    }
    String loss = ofComponents(spatial, copy);
    if (loss == null) {
      loss = ofUserData(spatial, copy);
    }
    if (loss == null && spatial instanceof Geometry geometry && geometry.getMaterial() != null) {
      loss = ofMaterial(geometry.getMaterial(), ((Geometry) copy).getMaterial());
    }
    return loss;
  }

  private static List<?> emissionOf(ParticleEmitter emitter) {
    ParticleInfluencer influencer = emitter.getParticleInfluencer();
    return Arrays.asList(
        emitter.getMaxNumParticles(),
        Settings.asStored(influencer.getInitialVelocity()),
        influencer.getVelocityVariation());
  }

  private @Nullable String ofComponents(Spatial spatial, Spatial copy) {
    Iterator<Savable> twins = Components.of(copy).iterator();
    for (Savable component : Components.of(spatial)) {
      Savable twin = twins.hasNext() ? twins.next() : null;
      String loss = fields.loss(component, twin);
      if (loss == null
          && component instanceof CameraControl control
          && twin instanceof CameraControl other) {
        loss = ofCamera(control.getCamera(), other.getCamera());
      }
      if (loss != null) {
        return loss;
      }
    }
    return twins.hasNext() ? "it would reopen with more controls or lights" : null;
  }

  private @Nullable String ofCamera(@Nullable Camera camera, @Nullable Camera copy) {
    return camera == null ? null : fields.loss(camera, copy);
  }

  private @Nullable String ofUserData(Spatial spatial, Spatial copy) {
    var keys = new TreeSet<>(spatial.getUserDataKeys());
    keys.addAll(copy.getUserDataKeys());
    for (String key : keys) {
      if (!fields.same(spatial.getUserData(key), copy.getUserData(key))) {
        return "the user data " + PlanText.quote(key) + " would be lost";
      }
    }
    return null;
  }

  private static @Nullable String ofMaterial(Material material, @Nullable Material copy) {
    String difference = copy == null ? "the material" : Materials.difference(material, copy);
    return difference == null ? null : difference + " would be lost";
  }
}
