package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.export.Savable;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.change.History;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** The editor's methods that change the tree, and undo and redo. */
final class EditorAdapter extends TypeAdapter<Editor> {
  private final SceneGraph graph;
  private final Edits edits;
  private final Assets assets;

  EditorAdapter(SceneGraph graph, Edits edits, Assets assets) {
    super(Editor.class);
    this.graph = graph;
    this.edits = edits;
    this.assets = assets;
  }

  @Override
  public String description() {
    return "creates, moves and destroys spatials; a spatial is given by $ref, name or path";
  }

  @Override
  public void members(MemberTable<Editor> members) {
    members
        .add(
            "undoSteps",
            new TypeRef<List<String>>() {},
            editor -> queries(editor.history().undoSteps()))
        .describe("the next one first");
    members.add(
        "redoSteps",
        new TypeRef<List<String>>() {},
        editor -> queries(editor.history().redoSteps()));
    members.explicitOnly("undoSteps", "redoSteps");
    addCreators(members);
    addMovers(members);
    addComponents(members);
    members
        .method("select", void.class, action(call -> edits.select(call.get("spatials"), call)))
        .parameter("spatials", new TypeRef<List<Spatial>>() {}.type())
        .require(
            (editor, arguments) ->
                arguments.get("spatials") instanceof List<?> all
                    && all.stream().allMatch(this::isEditable),
            "only spatials of a scene can be selected")
        .describe("replaces the selection");
    addHistory(members, "undo", History::undoSteps, History::undo)
        .describe("takes back the last request, and gives its text");
    addHistory(members, "redo", History::redoSteps, History::redo)
        .describe("repeats the request that was last undone");
  }

  private void addCreators(MemberTable<Editor> members) {
    creator(
            members,
            "create",
            (parent, call) ->
                edits.attach(
                    call.<Shape>get("shape").create(call.get("name"), assets), parent, call),
            "name",
            String.class)
        .optional("shape", Shape.class, Shape.NODE)
        .require((editor, arguments) -> arguments.get("shape") != null, "the shape cannot be null")
        .describe("adds a node or a shape, by default to the root of the main scene");
    creator(
            members,
            "loadModel",
            (parent, call) ->
                edits.attach(assets.model(call.<Model>get("path").path()), parent, call),
            "path",
            Model.class)
        .describe("adds a .j3o, .gltf, .glb or .obj asset");
    creator(
            members,
            "clone",
            (parent, call) -> edits.copy(call.get("spatial"), call.get("name"), parent, call),
            "spatial",
            Spatial.class)
        .optional("name", String.class, null)
        .describe("copies a spatial with its children and materials, by default next to it");
  }

  /** A method that takes one argument and a parent, and attaches what it has made. */
  private MethodSpec<Editor> creator(
      MemberTable<Editor> members,
      String name,
      BiFunction<Node, Invocation, Spatial> maker,
      String parameter,
      Class<?> type) {
    return members
        .method(
            name,
            Spatial.class,
            (editor, call) -> maker.apply(requireNonNull(parentFor(call)), call))
        .parameter(parameter, type)
        .optional("parent", Node.class, null)
        .require(
            (editor, arguments) -> arguments.get(parameter) != null,
            "the " + parameter + " cannot be null")
        .require(
            (editor, arguments) -> isEditable(parentFor(arguments)),
            "it needs a parent: a node of a scene");
  }

  private @Nullable Node parentFor(Arguments arguments) {
    if (arguments.get("parent") instanceof Node parent) {
      return parent;
    } else if (arguments.asList().get(0) instanceof Spatial original
        && isEditable(original.getParent())) {
      return original.getParent();
    }
    return graph.roots().stream().findFirst().orElse(null) instanceof Node root ? root : null;
  }

  private void addMovers(MemberTable<Editor> members) {
    mover(
            members.method(
                "reparent",
                Spatial.class,
                (editor, call) ->
                    edits.reparent(
                        call.get("spatial"),
                        call.get("parent"),
                        call.<Boolean>get("keepWorld"),
                        call)))
        .parameter("parent", Node.class)
        .optional("keepWorld", boolean.class, true)
        .require(
            (editor, arguments) -> isEditable(arguments.get("parent")),
            "the parent must be a node of a scene")
        .require(
            (editor, arguments) ->
                !Edits.wouldLoop(arguments.get("spatial"), arguments.get("parent")),
            "a spatial cannot move into itself or its own children")
        .require(
            (editor, arguments) ->
                !arguments.<Boolean>get("keepWorld")
                    || Placement.canPlaceUnder(arguments.get("parent")),
            "the parent has a scale of 0, so keepWorld must be false")
        .describe(
            "moves a spatial to another parent; by default it stays where it is in the world");
    mover(
            members.method(
                "destroy", void.class, action(call -> edits.destroy(call.get("spatial"), call))))
        .describe("removes a spatial with its children");
  }

  private MethodSpec<Editor> mover(MethodSpec<Editor> method) {
    return method
        .parameter("spatial", Spatial.class)
        .require(
            (editor, arguments) ->
                arguments.get("spatial") instanceof Spatial spatial
                    && isEditable(spatial.getParent()),
            "it needs a spatial of a scene, and not its root");
  }

  private void addComponents(MemberTable<Editor> members) {
    members
        .method(
            "addComponent",
            Savable.class,
            (editor, call) -> edits.addComponent(call.get("spatial"), call.get("type"), call))
        .parameter("spatial", Spatial.class)
        .parameter("type", ComponentType.class)
        .require(
            (editor, arguments) ->
                isEditable(arguments.get("spatial")) && arguments.get("type") != null,
            "it needs a spatial of a scene, and a type")
        .check(
            (editor, arguments) ->
                arguments.<ComponentType>get("type").refusal().apply(arguments.get("spatial")))
        .describe("adds a control or light; componentTypes lists them");
    members
        .method(
            "removeComponent",
            void.class,
            action(call -> edits.removeComponent(call.get("component"), call)))
        .parameter("component", Savable.class)
        .require(
            (editor, arguments) ->
                arguments.get("component") != null
                    && isEditable(graph.ownerOf(arguments.get("component"))),
            "it needs a control or light of a scene")
        .describe("removes a control or light from its spatial");
  }

  private static MethodSpec<Editor> addHistory(
      MemberTable<Editor> members,
      String name,
      Function<History, List<History.Step>> steps,
      Function<History, QueryResult> move) {
    return members
        .method(
            name,
            String.class,
            (editor, call) -> {
              List<String> next = queries(steps.apply(editor.history()));
              for (Diagnostic diagnostic : move.apply(editor.history()).diagnostics()) {
                if (diagnostic.isError() || diagnostic.code() == Code.HOOK_THREW) {
                  throw new IllegalStateException(diagnostic.message());
                }
              }
              call.nothingToUndo();
              return next.get(0);
            })
        .require(
            (editor, arguments) -> !steps.apply(editor.history()).isEmpty(),
            "there is nothing to " + name);
  }

  private static List<String> queries(List<History.Step> steps) {
    return steps.stream().map(History.Step::query).toList();
  }

  private boolean isEditable(@Nullable Object object) {
    return object instanceof Spatial spatial && graph.isAlive(spatial) && !graph.isPreview(spatial);
  }

  static MethodSpec.Body<Editor> action(Consumer<Invocation> body) {
    return action((editor, call) -> body.accept(call));
  }

  static <T> MethodSpec.Body<T> action(BiConsumer<T, Invocation> body) {
    return (target, call) -> {
      body.accept(target, call);
      return null;
    };
  }
}
