package org.rql4j.jme;

import com.jme3.asset.AssetKey;
import com.jme3.asset.CloneableSmartAsset;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.material.Material;
import com.jme3.scene.Spatial;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import org.rql4j.text.PlanText;

/** Encodes a model as {@code .j3o}, whole or not at all. */
final class ModelWriter {
  private ModelWriter() {}

  /**
   * The bytes of a model that has been read back and found to be the same.
   *
   * @param standalone whether textures and materials go into the file, not just their asset paths
   * @throws IOException with what would be lost
   */
  static byte[] encode(Spatial model, Assets assets, boolean standalone) throws IOException {
    for (Spatial spatial : SceneGraph.below(List.of(model))) {
      if (Extensions.MINIE && Components.of(spatial).stream().anyMatch(Bodies::hasWheels)) {
        throw new IOException(
            "on %s, %s; editor.removeComponent takes its control out"
                .formatted(
                    PlanText.quote(new ScenePaths(List::of).of(spatial)), ModelReader.WHEELS));
      }
    }
    var keys = new IdentityHashMap<CloneableSmartAsset, AssetKey<?>>();
    for (Material material : new LinkedHashSet<>(SceneGraph.materialsOf(model))) {
      // A geometry reloads its material from the .j3m, whatever has been changed since.
      if (material.getKey() != null && (standalone || !assets.isAsLoaded(material))) {
        keys.put(material, material.getKey());
      }
      if (standalone) {
        Materials.texturesOf(material).forEach(texture -> keys.put(texture, texture.getKey()));
      }
    }
    var out = new ByteArrayOutputStream();
    String loss;
    try {
      keys.keySet().forEach(asset -> asset.setKey(null));
      Perspectives.write(model, out);
      // A field of the game's may hold a vehicle too.
      ModelReader.checkWheels(ModelReader.classesIn(out.toByteArray()));
      var importer = new BinaryImporter();
      importer.setAssetManager(assets.manager());
      loss =
          RoundTrip.loss(model, Perspectives.restore((Spatial) importer.load(out.toByteArray())));
    } catch (RuntimeException | AssertionError e) {
      throw new IOException("jME cannot write the scene and read it back: " + e, e);
    } finally {
      keys.forEach(CloneableSmartAsset::setKey);
    }
    if (loss != null) {
      throw new IOException(loss);
    }
    return out.toByteArray();
  }

  static void checkName(String path) {
    if (!path.endsWith(".j3o")) {
      throw new IllegalArgumentException("a scene is saved as .j3o, which " + path + " is not");
    }
  }
}
