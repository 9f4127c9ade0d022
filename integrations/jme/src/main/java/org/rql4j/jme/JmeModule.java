package org.rql4j.jme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.font.BitmapText;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.CameraNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import com.jme3.texture.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The sources, functions, adapters and guide of a jME host. */
final class JmeModule implements RqlModule {
  static final String UNSHADED = "Common/MatDefs/Misc/Unshaded.j3md";
  private static final List<String> STOCK_SHADERS =
      List.of(
          UNSHADED,
          "Common/MatDefs/Light/Lighting.j3md",
          "Common/MatDefs/Light/PBRLighting.j3md",
          "Common/MatDefs/Misc/Particle.j3md");

  private final SceneGraph graph;
  private final Assets assets;
  private final MaterialAssetsModule materials;
  private final List<ComponentType> componentTypes;
  private final boolean live;

  /**
   * Describes one scene graph, for one engine.
   *
   * @param live whether this is a running game, whose editor opens and saves files when told to
   */
  JmeModule(
      SceneGraph graph,
      Assets assets,
      MaterialAssetsModule materials,
      List<ComponentType> componentTypes,
      boolean live) {
    this.graph = graph;
    this.assets = assets;
    this.materials = materials;
    this.componentTypes = List.copyOf(componentTypes);
    this.live = live;
  }

  @Override
  public String name() {
    return "jme";
  }

  /** Before the extensions, so that its guide comes first. */
  @Override
  public int order() {
    return 90;
  }

  @Override
  public void configure(ModuleContext context) {
    addSources(context);
    addFunctions(context);
    VectorAdapter.all().forEach(context::addAdapter);
    var edits = new Edits(graph);
    adapters(edits).forEach(context::addAdapter);
    if (live) {
      var files = new EditorFilesAdapter(graph, edits, assets);
      context.addAdapter(files).addValidator(files::lossInDryRun);
    }
    context.addValidator(Model.loadedInDryRuns(assets));
    context.addTypes(
        Node.class,
        Geometry.class,
        ParticleEmitter.class,
        Control.class,
        Light.class,
        AmbientLight.class,
        DirectionalLight.class,
        PointLight.class,
        SpotLight.class);
    context
        .addTypes(Shape.class)
        .nameType(Light.Type.class, "LightType")
        .nameType(Texture.Type.class, "TextureType")
        .nameType(ParticleMesh.Type.class, "ParticleType");
    context.addValidator(batch -> refusePreviews(batch, graph::isPreview));
    context.addNotes(new Sharing(graph)::noteOn);
    context.addGuide("jMonkeyEngine", guide("guide.md") + (live ? guide("guide-files.md") : ""));
  }

  private void addSources(ModuleContext context) {
    var editor = new Editor(context.history());
    context
        .addSource(
            Source.of("objects", graph::objects)
                .listOf(Spatial.class)
                .describe("every spatial of every scene, each parent before its children"))
        .addSource(
            Source.of("roots", graph::roots)
                .listOf(Spatial.class)
                .describe("the root of each scene"))
        .addSource(
            Source.of("scenes", graph::scenes)
                .listOf(ViewPort.class)
                .describe("the viewports, each with its camera and roots"))
        .addSource(
            Source.of("selection", graph::selection)
                .listOf(Spatial.class)
                .describe("the selected spatials"))
        .addSource(
            Source.of("shaders", this::shaders)
                .listOf(MaterialDef.class)
                .describe("the material definitions in use, and jME's common ones"))
        .addSource(
            Source.of("componentTypes", () -> componentTypes)
                .listOf(ComponentType.class)
                .describe("the controls and lights that addComponent can add"))
        .addSource(
            Source.of("editor", () -> editor)
                .ofType(Editor.class)
                .describe("creates, moves and destroys spatials; undo and redo"));
    if (live) {
      context.addSource(
          Source.of("prefab", graph::prefabObjects)
              .listOf(Spatial.class)
              .describe("the spatials of the model that editor.openPrefab opened"));
    }
  }

  private void addFunctions(ModuleContext context) {
    context
        .addFunction(
            HostFunction.of(
                    "jme.find",
                    arguments ->
                        arguments.get("nameOrPath") instanceof String text
                            ? graph.find(text)
                            : null)
                .parameter("nameOrPath", String.class)
                .describe("the one spatial with this name or path, or null"))
        .addFunction(
            HostFunction.of(
                    "jme.asset",
                    arguments -> arguments.get("path") instanceof String path ? asset(path) : null)
                .parameter("path", String.class)
                .describe(
                    "a model, material, shader or texture, to read or to assign; a change to a .j3m is saved"))
        .addFunction(
            HostFunction.of(
                    "jme.assets",
                    arguments ->
                        assets
                            .folder()
                            .list(
                                requireNonNullElse(arguments.get("filter"), ""),
                                requireNonNullElse(arguments.get("folder"), "")))
                .optional("filter", String.class, "")
                .optional("folder", String.class, "")
                .describe(
                    "the asset files whose path contains the filter, or of the kind model, material, shader or texture"));
  }

  private List<TypeAdapter<?>> adapters(Edits edits) {
    return List.of(
        new InternalsAdapter(),
        new ColorAdapter(),
        new RotationAdapter(),
        new TransformAdapter(),
        new PlacementAdapter(graph),
        new Point.Adapter(),
        new SpatialAdapter(graph, edits),
        new ComponentAdapter<>(Control.class, graph),
        new ComponentAdapter<>(Light.class, graph),
        new MembersAdapter<>(
            Geometry.class, members -> GeometryMembers.ofGeometry(members, graph, materials)),
        new MembersAdapter<>(ParticleEmitter.class, GeometryMembers::ofEmitter),
        new MembersAdapter<>(Mesh.class, GeometryMembers::ofMesh),
        new MembersAdapter<>(Light.class, LightMembers::ofLight),
        new MembersAdapter<>(DirectionalLight.class, LightMembers::ofDirectional),
        new MembersAdapter<>(PointLight.class, LightMembers::ofPoint),
        new MembersAdapter<>(SpotLight.class, LightMembers::ofSpot),
        new MembersAdapter<>(ViewPort.class, ViewMembers::ofViewPort),
        new MembersAdapter<>(Camera.class, ViewMembers::ofCamera),
        new MembersAdapter<>(
            CameraNode.class, members -> members.expose("camera").readOnly("camera")),
        new MembersAdapter<>(
            BitmapText.class,
            members -> Settings.required(members.expose("text").edit("text", String.class))),
        new MembersAdapter<>(MaterialDef.class, MaterialAdapter::ofDefinition),
        new MaterialAdapter(assets, materials),
        new TextureAdapter(assets),
        new ReadOnlyAdapter<>(
            Bounds.class, Nature.STRUCT, "a box along the world's axes", "center", "size"),
        new ReadOnlyAdapter<>(
            Asset.class, Nature.STRUCT, "a file of the asset folder", "path", "kind", "bytes"),
        new ComponentType.Adapter(componentTypes),
        new Model.Adapter(assets),
        new EditorAdapter(graph, edits, assets));
  }

  private Object asset(String path) throws IOException {
    Material editable = materials.open(path);
    if (editable != null) {
      return editable;
    }
    Object asset = assets.load(path);
    graph.preview(asset);
    return asset;
  }

  /** Any other asset is dropped after the request, and a change to it would be too. */
  static @Nullable String refusePreviews(ChangeBatch batch, Predicate<Object> isPreview) {
    for (Change change : batch.changes()) {
      if (isPreview.test(change.target())
          || (change instanceof Change.Assignment assignment
              && isPreview.test(assignment.owner()))) {
        return "what jme.asset gives is a copy that no scene holds, unless it is a .j3m of the asset folder; assign it or add it to a scene, and change it there";
      }
    }
    return null;
  }

  private Collection<MaterialDef> shaders() {
    var shaders = new LinkedHashSet<MaterialDef>();
    for (Spatial root : graph.roots()) {
      SceneGraph.materialsOf(root).forEach(material -> shaders.add(material.getMaterialDef()));
    }
    STOCK_SHADERS.forEach(path -> shaders.add(assets.shader(path)));
    return List.copyOf(shaders);
  }

  static String guide(String resource) {
    try (InputStream in = requireNonNull(JmeModule.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
