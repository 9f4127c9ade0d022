package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetEventListener;
import com.jme3.asset.AssetKey;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.MaterialKey;
import com.jme3.material.Material;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.change.ChangeBatch;

/**
 * A glTF, GLB, OBJ or {@code .j3o} file, opened for queries without a window or a game loop. No
 * control runs, so the scene changes only when a query changes it.
 *
 * <p>Loading a {@code .j3o} builds the classes that it names: open only files that you trust.
 */
public final class SceneFile {
  private final Path file;
  private final Assets assets;
  private final boolean ownFolder;
  private final Spatial root;
  private final SceneGraph graph;
  private final Set<String> missing = new TreeSet<>();
  private final FileStamp opened;
  private @Nullable Autosave autosave;

  private SceneFile(Path path, @Nullable Path assetFolder) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new IOException("there is no file " + path);
    }
    file = path.toRealPath();
    opened = FileStamp.of(file);
    ownFolder = assetFolder == null;
    AssetFolder folder =
        AssetFolder.at(assetFolder == null ? requireNonNull(file.getParent()) : assetFolder);
    if (!file.startsWith(folder.root())) {
      throw new IOException(path + " is not in the asset folder " + assetFolder);
    }
    assets = new Assets(() -> new DesktopAssetManager(true), folder);
    AssetEventListener listener = new MissingAssets(missing);
    assets.manager().addAssetEventListener(listener);
    root = assets.model(folder.pathOf(file));
    assets.manager().removeAssetEventListener(listener);
    relinkMaterials(folder.pathOf(file));
    var view = new ViewPort(file.getFileName().toString(), null);
    view.attachScene(root);
    graph = new SceneGraph(() -> List.of(view));
  }

  /**
   * For a missing {@code .j3m}, jME takes the copy that a {@code .j3o} holds, and forgets the path.
   * A second reading, with a marker under each such path, tells which geometry named which.
   */
  private void relinkMaterials(String path) {
    List<MaterialKey> keys =
        missing.stream()
            .filter(name -> Asset.Kind.of(name) == Asset.Kind.MATERIAL)
            .map(MaterialKey::new)
            .toList();
    if (keys.isEmpty()) {
      return;
    }
    keys.forEach(key -> assets.manager().addToCache(key, assets.material(JmeModule.UNSHADED)));
    Iterator<Geometry> marked = SceneGraph.geometriesOf(assets.model(path)).iterator();
    keys.forEach(assets.manager()::deleteFromCache);
    for (Geometry geometry : SceneGraph.geometriesOf(root)) {
      Material marker = marked.next().getMaterial();
      if (marker != null && geometry.getMaterial() != null && keys.contains(marker.getKey())) {
        geometry.getMaterial().setKey(marker.getKey());
        assets.standIn(marker.getAssetName(), geometry.getMaterial());
        missing.remove(marker.getAssetName());
      }
    }
  }

  /**
   * Loads a scene.
   *
   * @param assetFolder where the paths of its textures and materials start; null for its own folder
   * @throws IOException with the reason, if it cannot be loaded whole
   */
  public static SceneFile open(Path file, @Nullable Path assetFolder) throws IOException {
    try {
      return new SceneFile(file, assetFolder);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** The textures and materials that were not found, and that the scene has no copy of. */
  public List<String> missingAssets() {
    return List.copyOf(missing);
  }

  /** How many spatials the scene has. */
  public synchronized int size() {
    return graph.objects().size();
  }

  /**
   * Saves the scene to a {@code .j3o} after every change, undo and redo. Without this, only dry
   * runs are allowed. Call it before {@link #configure}. While the scene holds something that a
   * {@code .j3o} would lose, every change but a removal is refused.
   *
   * @param target the scene's own file, or one that does not exist yet
   * @throws IOException if the target cannot be written, holds something else, or would lack an
   *     asset
   */
  public void saveChangesTo(Path target) throws IOException {
    Path real;
    try {
      ModelWriter.checkName(target.toString());
      real = AssetFolder.real(target);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
    if (Files.exists(real) && !real.equals(file)) {
      throw new IOException(
          target
              + " exists and would be lost; open it as the scene to go on editing it, or delete it");
    } else if (real.equals(file) && ModelReader.isHolder(root)) {
      throw new IOException(
          target + " holds a lone light, and would become a scene; name a new file");
    } else if (!missing.isEmpty()) {
      throw new IOException(
          "the scene cannot be saved without "
              + String.join(", ", missing)
              + "; name the asset folder that its paths start in");
    }
    // Elsewhere, the asset paths of its textures would lead nowhere.
    Path home = assets.folder().root();
    boolean standalone = ownFolder ? !home.equals(real.getParent()) : !real.startsWith(home);
    autosave =
        new Autosave(
            real,
            real.equals(file) ? opened : FileStamp.of(real),
            () -> ModelWriter.encode(root, assets, standalone));
  }

  /**
   * Gives an engine this scene, and makes its requests run one at a time. Use it for one engine
   * only.
   */
  public Engine.Builder configure(Engine.Builder engine) {
    Autosave saver = autosave;
    return Extensions.addTo(engine, graph, assets, ComponentType.STOCK, null)
        .module(saver != null ? saver : context -> context.addValidator(SceneFile::refuseUnsaved))
        .runOn(this::serve);
  }

  private static @Nullable String refuseUnsaved(ChangeBatch batch) {
    return batch.action() == ChangeBatch.Action.DRY_RUN
        ? null
        : "the change would be lost, because no file to save to was named";
  }

  private synchronized void serve(Runnable request) {
    graph.serve(request);
  }

  /**
   * Tries once more to save what could not be saved when it was committed.
   *
   * @throws IOException if a committed change is not in the file
   */
  public synchronized void flush() throws IOException {
    if (autosave != null) {
      autosave.flush();
    }
  }

  /** Notes the textures and materials that jME replaces with stand-ins. */
  private record MissingAssets(Set<String> paths) implements AssetEventListener {
    @Override
    public void assetLoaded(AssetKey key) {}

    @Override
    public void assetRequested(AssetKey key) {}

    @Override
    public void assetDependencyNotFound(AssetKey parent, AssetKey dependency) {
      paths.add(dependency.getName());
    }
  }
}
