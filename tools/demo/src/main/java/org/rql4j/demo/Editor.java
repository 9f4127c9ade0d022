package org.rql4j.demo;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.History;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.ComponentType;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Shape;
import org.rql4j.demo.world.World;
import org.rql4j.result.QueryResult;

/** The {@code editor} source: changes to the world's structure, each of which can be undone. */
final class Editor {
  private final World world;
  private final Supplier<History> history;

  Editor(World world, Supplier<History> history) {
    this.world = world;
    this.history = history;
  }

  /** Declares the parameter that {@link #addComponent} reads. */
  static <T> void takesComponentType(MethodSpec<T> method) {
    method
        .parameter("type", String.class)
        .require(
            (target, arguments) ->
                arguments.get("type") instanceof String name
                    && ComponentType.named(name).isPresent(),
            "type must be one of " + ComponentType.ALL)
        .describe("adds a component, one of " + ComponentType.ALL);
  }

  Component addComponent(GameObject object, Invocation call) {
    Component component =
        world.addComponent(object, ComponentType.named(call.get("type")).orElseThrow());
    call.undoable(() -> world.detach(component), () -> world.attach(component));
    return component;
  }

  private GameObject createGameObject(Invocation call) {
    GameObject object = world.create(call.<String>get("name"), call.get("parent"));
    if (call.get("shape") instanceof Shape shape) {
      world.addComponent(object, ComponentType.MESH_RENDERER).setShape(shape);
      world.addComponent(object, ComponentType.COLLIDER).setShape(shape);
    }
    call.undoable(() -> world.destroy(object), () -> world.restore(object));
    return object;
  }

  private String destroy(Invocation call) {
    GameObject object = call.get("object");
    if (object.isDestroyed()) {
      // An earlier call of this statement has destroyed its ancestor.
      call.nothingToUndo();
    } else {
      world.destroy(object);
      call.undoable(() -> world.restore(object), () -> world.destroy(object));
    }
    return object.getName();
  }

  /** Moves through the history, and returns the request that was taken back or repeated. */
  private String travel(
      Function<History, List<History.Step>> steps, Function<History, QueryResult> move) {
    String query = steps.apply(history.get()).get(0).query();
    QueryResult result = move.apply(history.get());
    if (!result.ok()) {
      throw new IllegalStateException(result.diagnostics().get(0).message());
    }
    return query;
  }

  /** Gives the editor its methods. */
  static final class Adapter extends TypeAdapter<Editor> {
    Adapter() {
      super(Editor.class);
    }

    @Override
    public void members(MemberTable<Editor> members) {
      members
          .method("createGameObject", GameObject.class, Editor::createGameObject)
          .parameter("name", String.class)
          .optional("parent", GameObject.class, null)
          .optional("shape", Shape.class, null)
          .require(given("name"), "name must not be null")
          .describe("adds an object; a shape gives it a mesh and a collider");
      members
          .method("destroy", String.class, Editor::destroy)
          .parameter("object", GameObject.class)
          .require(given("object"), "object must not be null")
          .describe("removes an object and its descendants, and returns its name");
      takesComponentType(
          members
              .method(
                  "addComponent",
                  Component.class,
                  (editor, call) -> editor.addComponent(call.get("object"), call))
              .parameter("object", GameObject.class)
              .require(given("object"), "object must not be null"));
      addTravel(members, "undo", History::undoSteps, History::undo)
          .describe("takes back the last request");
      addTravel(members, "redo", History::redoSteps, History::redo)
          .describe("repeats the request that was last undone");
    }

    private static MethodSpec<Editor> addTravel(
        MemberTable<Editor> members,
        String name,
        Function<History, List<History.Step>> steps,
        Function<History, QueryResult> move) {
      return members
          .method(name, String.class, (editor, call) -> editor.travel(steps, move))
          .require(
              (editor, arguments) -> !steps.apply(editor.history.get()).isEmpty(),
              "there is nothing to " + name);
    }

    private static BiPredicate<Editor, Arguments> given(String parameter) {
      return (editor, arguments) -> arguments.get(parameter) != null;
    }
  }
}
