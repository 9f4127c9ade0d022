package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.ModelKey;
import com.jme3.scene.Spatial;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;

/** The editor's methods that open and save files. */
final class EditorFilesAdapter extends TypeAdapter<Editor> {
  private final SceneGraph graph;
  private final Edits edits;
  private final Assets assets;

  /** The files that were saved or opened here, each with the spatial that may replace it. */
  private final Map<Path, Origin> origins = new HashMap<>();

  private record Origin(WeakReference<Spatial> root, FileStamp stamp) {}

  EditorFilesAdapter(SceneGraph graph, Edits edits, Assets assets) {
    super(Editor.class);
    this.graph = graph;
    this.edits = edits;
    this.assets = assets;
  }

  @Override
  public void members(MemberTable<Editor> members) {
    members.add(
        "prefabPath",
        String.class,
        editor -> graph.prefab() == null ? null : graph.prefab().path());
    members
        .method(
            "save",
            String.class,
            (editor, call) -> save(call.get("path"), requireNonNull(rootFor(call)), call))
        .parameter("path", String.class)
        .optional("spatial", Spatial.class, null)
        .optional("overwrite", boolean.class, false)
        .require(
            (editor, arguments) -> arguments.get("path") != null && rootFor(arguments) != null,
            "it needs a path and a scene")
        .check(
            (editor, arguments) ->
                refusal(
                    arguments.get("path"),
                    requireNonNull(rootFor(arguments)),
                    arguments.<Boolean>get("overwrite")))
        .describe("writes the main scene, or a spatial, to a .j3o in the asset folder");
    members
        .method("openPrefab", Spatial.class, (editor, call) -> open(call.get("path"), call))
        .parameter("path", Model.class)
        .require((editor, arguments) -> arguments.get("path") != null, "the path cannot be null")
        .describe("opens a model for editing, as the source prefab");
    members
        .method(
            "savePrefab",
            String.class,
            (editor, call) -> save(prefab().path(), prefab().root(), call))
        .check(
            (editor, arguments) ->
                graph.prefab() == null
                    ? "no prefab is open"
                    : refusal(prefab().path(), prefab().root(), false))
        .describe("writes the prefab back to its .j3o");
    members
        .method("closePrefab", void.class, EditorAdapter.action(call -> edits.open(null, call)))
        .describe("closes the prefab without saving it");
  }

  private SceneGraph.Prefab prefab() {
    return requireNonNull(graph.prefab());
  }

  private @Nullable Spatial rootFor(Arguments arguments) {
    return arguments.get("spatial") instanceof Spatial given
        ? given
        : graph.roots().stream().findFirst().orElse(null);
  }

  private Spatial open(Model model, Invocation call) throws IOException {
    Spatial root = assets.model(model.path());
    if (assets.hasFolder() && !ModelReader.isHolder(root)) {
      remember(assets.folder().resolve(model.path()), root);
    }
    edits.open(new SceneGraph.Prefab(model.path(), root), call);
    return root;
  }

  private @Nullable String refusal(String path, Spatial root, boolean overwrite) {
    try {
      Path file = assets.folder().resolve(path);
      ModelWriter.checkName(path);
      AtomicFile.checkReplaceable(file);
      Origin origin = origins.get(file);
      boolean own =
          origin != null
              && origin.root().get() == root
              && origin.stamp().equals(FileStamp.of(file));
      if (Files.exists(file) && !own && !overwrite) {
        return path
            + " holds something else, or has changed; save(path, spatial, true) replaces it";
      }
      return null;
    } catch (IOException | IllegalArgumentException e) {
      return e.getMessage();
    }
  }

  /**
   * What a dry run's saves would lose. A real one finds that out itself, before it writes: a large
   * scene takes longer than a request may spend on planning.
   */
  @Nullable String lossInDryRun(ChangeBatch batch) {
    try {
      for (Change.Call call : batch.calls()) {
        if (batch.action() == ChangeBatch.Action.DRY_RUN && call.target() instanceof Editor) {
          if (call.method().equals("save")) {
            ModelWriter.encode(requireNonNull(rootFor(call.arguments())), assets, false);
          } else if (call.method().equals("savePrefab")) {
            ModelWriter.encode(prefab().root(), assets, false);
          }
        }
      }
      return null;
    } catch (IOException e) {
      return e.getMessage();
    }
  }

  private String save(String path, Spatial root, Invocation call) throws IOException {
    Path file = assets.folder().resolve(path);
    AtomicFile.write(file, ModelWriter.encode(root, assets, false));
    remember(file, root);
    assets.manager().deleteFromCache(new ModelKey(path));
    call.nothingToUndo();
    return path;
  }

  private void remember(Path file, Spatial root) throws IOException {
    origins.put(file, new Origin(new WeakReference<>(root), FileStamp.of(file)));
  }
}
