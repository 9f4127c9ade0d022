package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.CloneableSmartAsset;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.UUID;

/** Writes a model as {@code .j3o}, whole or not at all. */
final class ModelWriter {
  private ModelWriter() {}

  /**
   * The bytes of a model that has been read back and found to be the same.
   *
   * @param standalone whether textures and materials go into the file, not just their asset paths
   * @throws IOException with what would be lost
   */
  static byte[] encode(Spatial model, AssetManager manager, boolean standalone) throws IOException {
    var keys = new IdentityHashMap<CloneableSmartAsset, AssetKey<?>>();
    for (Material material : SceneGraph.materialsOf(model)) {
      // A geometry reloads its material from the .j3m, whatever has been changed since.
      if (material.getKey() != null && (standalone || !isAsLoaded(material, manager))) {
        keys.put(material, material.getKey());
      }
      for (MatParam parameter : material.getParams()) {
        if (standalone && parameter.getValue() instanceof Texture texture) {
          keys.put(texture, texture.getKey());
        }
      }
    }
    var out = new ByteArrayOutputStream();
    String loss;
    try {
      keys.keySet().forEach(asset -> asset.setKey(null));
      new BinaryExporter().save(model, out);
      var importer = new BinaryImporter();
      importer.setAssetManager(manager);
      loss = RoundTrip.loss(model, importer.load(out.toByteArray()));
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

  private static boolean isAsLoaded(Material material, AssetManager manager) {
    try {
      Material stored = manager.loadMaterial(material.getAssetName());
      return material.contentEquals(stored)
          && material.isTransparent() == stored.isTransparent()
          && Objects.equals(material.getName(), stored.getName());
    } catch (AssetNotFoundException gone) {
      return false;
    }
  }

  /** Replaces the file in one step, so that a crash leaves either the old one or the new one. */
  static void write(Path file, byte[] bytes) throws IOException {
    Path folder = requireNonNull(file.getParent());
    Files.createDirectories(folder);
    Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      if (Files.exists(file)) {
        // The draft takes on the file's owner and permissions.
        Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      }
      Files.write(
          draft,
          bytes,
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.WRITE,
          StandardOpenOption.SYNC);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Replacing a file asks only its folder, and so would not stop at a read-only one. */
  static void checkReplaceable(Path file) throws IOException {
    if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
      throw new IOException(file.getFileName() + " is read-only, or no regular file");
    }
  }

  static void checkName(String path) {
    if (!path.endsWith(".j3o")) {
      throw new IllegalArgumentException("a scene is saved as .j3o, which " + path + " is not");
    }
  }
}
