package org.rql4j.demo;

import java.util.function.BiPredicate;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.ComponentType;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Shape;
import org.rql4j.demo.world.World;

/** The {@code editor} source: changes to the world's structure, each of which can be undone. */
final class Editor {
  private final World world;

  Editor(World world) {
    this.world = world;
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
    world.destroy(object);
    call.undoable(() -> world.restore(object), () -> world.destroy(object));
    return object.getName();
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
    }

    private static BiPredicate<Editor, Arguments> given(String parameter) {
      return (editor, arguments) -> arguments.get(parameter) != null;
    }
  }
}
