package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.light.Light;
import com.jme3.material.Material;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.Control;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The spatials that queries can reach. Only the thread that runs queries may use it. */
final class SceneGraph {
  private final Supplier<List<ViewPort>> views;
  private final ScenePaths paths = new ScenePaths(this::tops);
  private final List<Runnable> preparations = new ArrayList<>();
  private Simulation simulation = Simulation.NONE;
  private @Nullable Prefab prefab;
  private List<Spatial> selection = List.of();

  // The rest lasts for one request, since the game changes the scene between requests.
  private final List<Spatial> previews = new ArrayList<>();
  private final Set<Object> previewParts = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Supplier<?>, Object> forRequest = new HashMap<>();
  private final Map<Supplier<?>, Object> forTree = new HashMap<>();
  private @Nullable List<Spatial> tops;
  private @Nullable Spatial lastOwner;
  private int requests;

  /** A model that is open for editing, apart from the scenes. */
  record Prefab(String path, Spatial root) {}

  SceneGraph(Supplier<List<ViewPort>> views) {
    this.views = views;
  }

  /** Runs a request, and then lets go of what was looked up for it. Undo nests in a request. */
  void serve(Runnable request) {
    try {
      if (requests++ == 0) {
        preparations.forEach(Runnable::run);
      }
      request.run();
    } finally {
      if (--requests == 0) {
        previews.clear();
        previewParts.clear();
        forRequest.clear();
        changed();
      }
    }
  }

  /** Drops what depends on the names and the shape of the tree. */
  void changed() {
    tops = null;
    lastOwner = null;
    paths.forget();
    forTree.clear();
  }

  void beforeEachRequest(Runnable preparation) {
    preparations.add(preparation);
  }

  /** A value that is made at most once in a request. */
  <T> Supplier<T> perRequest(Supplier<T> maker) {
    return () -> remembered(forRequest, maker);
  }

  /** A value that is kept until the request ends or the tree {@link #changed}. */
  <T> Supplier<T> cached(Supplier<T> maker) {
    return () -> remembered(forTree, maker);
  }

  @SuppressWarnings("unchecked") // Each maker is the key of what it has made.
  private static <T> T remembered(Map<Supplier<?>, Object> memory, Supplier<T> maker) {
    return (T) memory.computeIfAbsent(maker, Supplier::get);
  }

  Simulation simulation() {
    return simulation;
  }

  void simulateWith(Simulation physics) {
    simulation = physics;
  }

  ScenePaths paths() {
    return paths;
  }

  /** The viewports that show a scene. */
  List<ViewPort> scenes() {
    return views.get().stream().filter(view -> !view.getScenes().isEmpty()).toList();
  }

  /** The root of each scene, the main one first. */
  List<Spatial> roots() {
    var roots = new ArrayList<Spatial>();
    for (ViewPort view : views.get()) {
      for (Spatial scene : view.getScenes()) {
        Spatial root = topOf(scene);
        if (!holds(roots, root)) {
          roots.add(root);
        }
      }
    }
    return roots;
  }

  List<Spatial> objects() {
    return below(roots());
  }

  @Nullable Prefab prefab() {
    return prefab;
  }

  List<Spatial> prefabObjects() {
    return prefab == null ? List.of() : below(List.of(prefab.root()));
  }

  void open(@Nullable Prefab opened) {
    prefab = opened;
    changed();
  }

  List<Spatial> selection() {
    return selection;
  }

  void select(List<? extends Spatial> spatials) {
    selection = List.copyOf(spatials);
  }

  /** Lets this request read an asset that no scene holds. */
  void preview(Object asset) {
    if (asset instanceof Spatial model) {
      previews.add(model);
      materialsOf(model).forEach(this::preview);
      changed();
    } else {
      previewParts.add(asset);
      if (asset instanceof Material material) {
        previewParts.addAll(Materials.texturesOf(material));
      }
    }
  }

  /** Whether the object belongs to an asset that was loaded only to be read. */
  boolean isPreview(@Nullable Object object) {
    if (object instanceof Material || object instanceof Texture) {
      return previewParts.contains(object);
    } else if (object == null || previews.isEmpty()) {
      return false;
    } else if (object instanceof Spatial spatial) {
      return holds(previews, topOf(spatial));
    } else if (object instanceof Placement placement) {
      return isPreview(placement.spatial);
    }
    return isPreview(
        object instanceof Control || object instanceof Light
            ? ownerOf(object)
            : simulation.spatialOf(object));
  }

  /** jME destroys nothing: a spatial is gone once no scene holds it. */
  boolean isAlive(Spatial spatial) {
    return holds(tops(), topOf(spatial));
  }

  /** Whether a viewport shows it, which a prefab's and an asset's spatials are not. */
  boolean isInScene(Spatial spatial) {
    return holds(roots(), topOf(spatial));
  }

  /** The spatial's controls, then its lights. */
  List<Savable> componentsOf(Spatial spatial) {
    if (spatial.getNumControls() == 0 && spatial.getLocalLightList().size() == 0) {
      return List.of();
    }
    lastOwner = spatial;
    return Components.of(spatial);
  }

  /** The spatial in a scene that has this control or light, which a light itself does not know. */
  @Nullable Spatial ownerOf(Object component) {
    Spatial known =
        component instanceof AbstractControl control
            ? control.getSpatial()
            : simulation.spatialOf(component);
    if (known != null || component instanceof AbstractControl) {
      return known != null && isAlive(known) && Components.has(known, component) ? known : null;
    } else if (lastOwner != null && Components.has(lastOwner, component)) {
      return lastOwner;
    }
    for (Spatial spatial : reachable()) {
      if (Components.has(spatial, component)) {
        lastOwner = spatial;
        return spatial;
      }
    }
    return null;
  }

  /**
   * The one spatial of the scenes or the prefab with this name or path; null if there is none.
   *
   * @throws IllegalArgumentException if there are several
   */
  @Nullable Spatial find(String nameOrPath) {
    return paths.find(nameOrPath, editable());
  }

  /** The spatials of the scenes and of the prefab. */
  List<Spatial> editable() {
    List<Spatial> all = objects();
    all.addAll(prefabObjects());
    return all;
  }

  /** The geometries of the scenes and of the prefab. */
  List<Geometry> geometries() {
    return geometriesAmong(editable());
  }

  /** The spatials of the scenes, of the prefab and of the assets that this request has loaded. */
  List<Spatial> reachable() {
    return below(tops());
  }

  private List<Spatial> tops() {
    if (tops == null) {
      tops = roots();
      if (prefab != null) {
        tops.add(prefab.root());
      }
      tops.addAll(previews);
    }
    return tops;
  }

  /** These spatials and all below them, each parent before its children. */
  static List<Spatial> below(List<Spatial> roots) {
    var all = new ArrayList<Spatial>();
    for (Spatial root : roots) {
      root.depthFirstTraversal(all::add, Spatial.DFSMode.PRE_ORDER);
    }
    return all;
  }

  static List<Geometry> geometriesOf(Spatial root) {
    return geometriesAmong(below(List.of(root)));
  }

  private static List<Geometry> geometriesAmong(List<Spatial> spatials) {
    return spatials.stream().filter(Geometry.class::isInstance).map(Geometry.class::cast).toList();
  }

  static List<Material> materialsOf(Spatial root) {
    return geometriesOf(root).stream().map(Geometry::getMaterial).filter(Objects::nonNull).toList();
  }

  static boolean isWithin(Spatial spatial, Spatial root) {
    return spatial == root || (root instanceof Node node && spatial.hasAncestor(node));
  }

  static Spatial topOf(Spatial spatial) {
    Spatial top = spatial;
    while (top.getParent() != null) {
      top = top.getParent();
    }
    return top;
  }

  private static boolean holds(List<Spatial> spatials, Spatial wanted) {
    for (int i = 0; i < spatials.size(); i++) {
      if (spatials.get(i) == wanted) {
        return true;
      }
    }
    return false;
  }
}
