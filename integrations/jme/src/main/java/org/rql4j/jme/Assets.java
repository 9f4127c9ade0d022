package org.rql4j.jme;

import static java.util.Objects.requireNonNullElse;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.MaterialKey;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture;
import com.jme3.util.blockparser.BlockLanguageParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.text.PlanText;

/** Loads assets by the paths that queries give. A path that will not do is an illegal argument. */
final class Assets {
  private final Supplier<AssetManager> source;
  private final @Nullable AssetFolder folder;
  private final Map<String, Material> standIns = new HashMap<>();
  private @Nullable AssetManager manager;

  /** An application has no asset manager before it has started, so it is asked for late. */
  Assets(Supplier<AssetManager> source, @Nullable AssetFolder folder) {
    this.source = source;
    this.folder = folder;
  }

  AssetManager manager() {
    if (manager == null) {
      manager = source.get();
      if (folder != null) {
        manager.registerLocator(folder.root().toString(), FileLocator.class);
      }
    }
    return manager;
  }

  boolean hasFolder() {
    return folder != null;
  }

  AssetFolder folder() {
    if (folder == null) {
      throw new IllegalArgumentException("the host has named no asset folder");
    }
    return folder;
  }

  Object load(String path) {
    Asset.Kind kind = Asset.Kind.of(path);
    if (kind == null) {
      throw new IllegalArgumentException(
          PlanText.quote(path) + " is not a model, material, shader or texture");
    }
    return switch (kind) {
      case MODEL -> model(path);
      case MATERIAL -> material(path);
      case SHADER -> shader(path);
      case TEXTURE -> texture(path);
    };
  }

  Spatial model(String path) {
    return loading(path, Asset.Kind.MODEL, () -> ModelReader.read(manager(), path, bytesOf(path)));
  }

  /** Returns the path, if an asset of this kind is there. */
  String existing(String path, Asset.Kind kind) {
    return loading(
        path,
        kind,
        () -> {
          if (fileOf(path) == null) {
            // Locating an asset on the class path opens it.
            locate(path).openStream().close();
          }
          return path;
        });
  }

  /**
   * The asset's file in the folder; null if there is none. The cache, or a copy on the class path,
   * may be older than the file that an edit replaces.
   */
  @Nullable Path fileOf(String path) {
    Path file = folder == null ? null : folder.resolve(path);
    return file != null && Files.isRegularFile(file) ? file : null;
  }

  /** A new material: a {@code .j3m}'s, or a {@code .j3md}'s defaults. */
  Material material(String path) {
    return Asset.Kind.of(path) == Asset.Kind.SHADER
        ? new Material(shader(path))
        : loading(path, Asset.Kind.MATERIAL, () -> parse(path, bytesOf(path)));
  }

  /** The material that a {@code .j3m} with this text would give. */
  Material material(String path, byte[] text) {
    return loading(path, Asset.Kind.MATERIAL, () -> parse(path, text));
  }

  /**
   * Names the material that a scene's file holds in case this {@code .j3m} is missing, as it is.
   */
  void standIn(String path, Material material) {
    standIns.putIfAbsent(path, Materials.copy(material));
  }

  /** Whether loading the material's {@code .j3m} again would give what it shows now. */
  boolean isAsLoaded(Material material) {
    String path = material.getAssetName();
    try {
      // The file and the asset manager's cached copy of it may differ, and either may be used.
      return Materials.difference(material, material(path)) == null
          && Materials.difference(material, manager().loadMaterial(path)) == null;
    } catch (IllegalArgumentException | AssetNotFoundException missing) {
      Material standIn = standIns.get(path);
      return standIn != null && Materials.difference(material, standIn) == null;
    }
  }

  /** Past the cache, whose material shares its textures with all that were loaded from it. */
  private Material parse(String path, byte[] text) throws IOException {
    // Of such a file, jME says that it has too many.
    if (BlockLanguageParser.parse(new ByteArrayInputStream(text)).isEmpty()) {
      throw new IOException("it holds no material, only comments or nothing");
    }
    var key = new MaterialKey(path);
    Material material = manager().loadAssetFromStream(key, new ByteArrayInputStream(text));
    material.setKey(key);
    return material;
  }

  private byte[] bytesOf(String path) throws IOException {
    Path file = fileOf(path);
    if (file != null) {
      return Files.readAllBytes(file);
    }
    try (InputStream in = locate(path).openStream()) {
      return in.readAllBytes();
    }
  }

  private AssetInfo locate(String path) {
    AssetInfo found = manager().locateAsset(new AssetKey<>(path));
    if (found == null) {
      throw new AssetNotFoundException(path);
    }
    return found;
  }

  MaterialDef shader(String path) {
    return loading(
        path, Asset.Kind.SHADER, () -> manager().loadAsset(new AssetKey<MaterialDef>(path)));
  }

  Texture texture(String path) {
    return loading(path, Asset.Kind.TEXTURE, () -> manager().loadTexture(path));
  }

  /** Converts a path, or a row of {@code jme.assets}, by loading it. */
  <T> Coerced<T> convert(Object value, Function<String, T> loader) {
    Object path = value instanceof Asset asset ? asset.path() : value;
    try {
      return path instanceof String text ? Coerced.to(loader.apply(text)) : Coerced.declined();
    } catch (IllegalArgumentException e) {
      return Refusals.of(e);
    }
  }

  private <T> T loading(String path, Asset.Kind kind, Callable<T> loader) {
    AssetFolder.checkRelative(path);
    kind.check(path);
    if (folder != null) {
      folder.resolve(path);
    }
    try {
      return loader.call();
    } catch (AssetNotFoundException e) {
      throw new IllegalArgumentException("there is no asset " + e.getMessage(), e);
    } catch (Exception | AssertionError | LinkageError e) {
      Throwable cause = e instanceof AssetLoadException && e.getCause() != null ? e.getCause() : e;
      throw new IllegalArgumentException(
          "cannot load "
              + PlanText.quote(path)
              + ": "
              + requireNonNullElse(cause.getMessage(), "it is damaged"),
          e);
    }
  }
}
