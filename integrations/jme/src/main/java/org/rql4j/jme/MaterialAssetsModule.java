package org.rql4j.jme;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.texture.Texture;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** Saves each change to a material of the asset folder in its {@code .j3m}. */
final class MaterialAssetsModule implements RqlModule {
  private final SceneGraph graph;
  private final Assets assets;

  /** Those that a query has asked for. Soft, as each holds the images of its textures. */
  private final Map<Path, SoftReference<MaterialFile>> opened = new HashMap<>();

  /** Keeps those of the running request from being collected. */
  private final Supplier<List<MaterialFile>> inUse;

  /** Those that a query has changed, and so that an undo may change again. */
  private final Set<MaterialFile> edited = new LinkedHashSet<>();

  MaterialAssetsModule(SceneGraph graph, Assets assets) {
    this.graph = graph;
    this.assets = assets;
    this.inUse = graph.perRequest(ArrayList::new);
  }

  @Override
  public String name() {
    return "jme-material-assets";
  }

  @Override
  public void configure(ModuleContext context) {
    if (assets.hasFolder()) {
      graph.beforeEachRequest(() -> edited.forEach(MaterialFile::refresh));
      context
          .addValidator(this::refusal)
          .addCommitted(this::save)
          .addNotes(this::noteOn)
          .addGuide("Material assets", JmeModule.guide("guide-materials.md"));
    }
  }

  /** The material of a {@code .j3m} in the asset folder; null for any other path. */
  @Nullable Material open(String path) throws IOException {
    Path file = Asset.Kind.of(path) == Asset.Kind.MATERIAL ? assets.fileOf(path) : null;
    if (file == null) {
      return null;
    }
    MaterialFile known = opened.containsKey(file) ? opened.get(file).get() : null;
    if (known == null || !known.refresh()) {
      known = new MaterialFile(assets, assets.folder().pathOf(file), file);
      opened.put(file, new SoftReference<>(known));
    }
    inUse.get().add(known);
    return known.material;
  }

  /** Whether a material or texture is that of a file, as opposed to a scene's copy of it. */
  boolean isAsset(Object part) {
    return fileOf(part) != null;
  }

  private @Nullable MaterialFile fileOf(Object part) {
    if (!(part instanceof Material || part instanceof Texture)) {
      return null;
    }
    return Stream.concat(edited.stream(), opened.values().stream().map(SoftReference::get))
        .filter(file -> file != null && file.holds(part))
        .findFirst()
        .orElse(null);
  }

  private List<MaterialFile> filesIn(ChangeBatch batch) {
    return batch.assignments().stream()
        .map(assignment -> fileOf(assignment.owner()))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private @Nullable String refusal(ChangeBatch batch) {
    try {
      for (MaterialFile file : filesIn(batch)) {
        file.checkWritable();
      }
      return null;
    } catch (IOException e) {
      return e.getMessage();
    }
  }

  private void save(ChangeBatch batch) {
    List<MaterialFile> files = filesIn(batch);
    edited.addAll(files);
    var failures = new ArrayList<String>();
    for (MaterialFile file : files) {
      try {
        file.save(usersOf(file).stream().map(Geometry::getMaterial).distinct().toList());
      } catch (IOException | IllegalArgumentException e) {
        failures.add(file.path + " is not saved: " + e.getMessage());
      }
    }
    if (!failures.isEmpty()) {
      throw new IllegalStateException(String.join("; ", failures));
    }
  }

  private List<Geometry> usersOf(MaterialFile file) {
    return graph.geometries().stream()
        .filter(
            geometry ->
                geometry.getMaterial() != null
                    && file.path.equals(geometry.getMaterial().getAssetName()))
        .toList();
  }

  private @Nullable String noteOn(Change.Assignment assignment) {
    MaterialFile file = fileOf(assignment.owner());
    if (file == null) {
      return null;
    }
    List<Geometry> users = usersOf(file);
    return "in the file " + file.path + (users.isEmpty() ? "" : ", used by " + Sharing.list(users));
  }
}
