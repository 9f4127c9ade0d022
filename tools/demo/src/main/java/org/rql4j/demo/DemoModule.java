package org.rql4j.demo;

import org.rql4j.demo.world.ComponentType;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Pickup;
import org.rql4j.demo.world.Player;
import org.rql4j.demo.world.Prop;
import org.rql4j.demo.world.Villager;
import org.rql4j.demo.world.World;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/**
 * Offers a world as the sources {@code objects}, {@code roots} and {@code editor}.
 *
 * <pre>{@code
 * Engine engine = Engine.builder().module(new DemoModule(World.generate(300, 42))).build();
 * }</pre>
 */
public final class DemoModule implements RqlModule {
  private static final String GUIDE =
      """
          - `objects` lists every game object, `roots` those without a parent. Narrow by class with `where $ is Enemy`.
          - Abilities are components: `objects | get components | where $ is Light`. Each leads back by `gameObject`.
          - Write a vector as `"(0, 1, 0)"` or `[0, 1, 0]`, and a colour in the same ways or as `"#ffcc88"`.
          - `world.find("Player")` is the first object of that name.
          - Create with `editor | call createGameObject("Crate", ref("GameObject#1"), "Cube")`, and remove with `editor | call destroy(world.find("Crate"))`.
          - `objects | where name == "Crate" | call addComponent("Rigidbody")` adds a component.
          - `editor | call undo()` takes back the last request, and `editor | call redo()` repeats it.
          """;

  private final World world;

  /** A module for this world. */
  public DemoModule(World world) {
    this.world = world;
  }

  @Override
  public void configure(ModuleContext context) {
    var editor = new Editor(world, context.history());
    context
        .addAdapter(new Vector3Adapter())
        .addAdapter(new ColorAdapter())
        .addAdapter(new GameObjectAdapter(world, editor))
        .addAdapter(new ComponentAdapter(world))
        .addAdapter(new Editor.Adapter())
        .addTypes(Player.class, Enemy.class, Villager.class, Prop.class, Pickup.class)
        .addSource(
            Source.of("objects", world::objects)
                .listOf(GameObject.class)
                .describe("every game object"))
        .addSource(
            Source.of("roots", world::roots)
                .listOf(GameObject.class)
                .describe("the game objects without a parent"))
        .addSource(
            Source.of("editor", () -> editor)
                .ofType(Editor.class)
                .describe("creates and destroys objects; undo and redo"))
        .addFunction(
            HostFunction.of(
                    "world.find",
                    arguments ->
                        arguments.get("name") instanceof String name ? world.find(name) : null)
                .parameter("name", String.class)
                .describe("the first game object of this name"))
        .addGuide("The demo world", GUIDE);
    ComponentType.ALL.forEach(kind -> context.addTypes(kind.type()));
  }
}
