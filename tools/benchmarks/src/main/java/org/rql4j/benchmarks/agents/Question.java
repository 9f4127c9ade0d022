package org.rql4j.benchmarks.agents;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.rql4j.demo.world.AudioSource;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;
import org.rql4j.demo.world.Pickup;
import org.rql4j.demo.world.Prop;
import org.rql4j.demo.world.Rigidbody;
import org.rql4j.demo.world.Villager;
import org.rql4j.demo.world.World;

/**
 * A question about the demo world.
 *
 * @param toRead the objects that an agent would dump to answer it, if its other tools could find
 *     objects by class, by component class and by name at no cost
 */
record Question(String text, String query, Function<World, Stream<?>> toRead) {
  private static final String ENEMIES = "objects | where $ is Enemy";
  private static final String LIGHTS = "objects | get components | where $ is Light";

  static final List<Question> ALL =
      List.of(
          new Question(
              "The five weakest enemies",
              ENEMIES + " | sort health | first 5 | select $ref name health maxHealth",
              all(Enemy.class)),
          new Question(
              "How many enemies are below 20 health",
              ENEMIES + " and health < 20 | count",
              all(Enemy.class)),
          new Question(
              "Enemies and mean level by faction",
              ENEMIES + " | group-by faction | select key count level=round(items.avg(level), 1)",
              all(Enemy.class)),
          new Question(
              "Pack leaders that hunt the player",
              ENEMIES
                  + " and tag == \"Enemy\" and target.name == \"Player\" | select $ref name level",
              all(Enemy.class)),
          new Question(
              "Enemies within 30 of the origin",
              ENEMIES
                  + " and length(transform.position) < 30 | select $ref name transform.position",
              all(Enemy.class)),
          new Question(
              "Undead above level 40",
              ENEMIES + " and faction == \"UNDEAD\" and level > 40 | select $ref name level health",
              all(Enemy.class)),
          new Question(
              "The player's health, gold and inventory",
              "world.find(\"Player\") | select health gold inventory",
              named("Player")),
          new Question(
              "Where the crate is",
              "world.find(\"Crate\") | select transform.position",
              named("Crate")),
          new Question(
              "The player's components",
              "world.find(\"Player\") | get components | select $type enabled",
              named("Player")),
          new Question(
              "Lights brighter than 2",
              LIGHTS + " and intensity > 2 | select gameObject.name intensity color",
              components(Light.class)),
          new Question(
              "Lights that are off",
              LIGHTS + " and not enabled | select $ref gameObject.name",
              components(Light.class)),
          new Question(
              "The three heaviest bodies",
              "objects | get components | where $ is Rigidbody | sort mass desc | first 3 | select gameObject.name mass",
              components(Rigidbody.class)),
          new Question(
              "All sounds and their volume",
              "objects | get components | where $ is AudioSource | select gameObject.name clip volume",
              components(AudioSource.class)),
          new Question(
              "Villagers with a quest",
              "objects | where $ is Villager and questGiver | select name trade transform.position",
              all(Villager.class)),
          new Question(
              "How much of each loot lies about",
              "objects | where $ is Pickup | group-by item | select key total=items.sum(amount)",
              all(Pickup.class)),
          new Question(
              "Breakable props without a collider",
              "objects | where $ is Prop and breakable and not components.any($ is Collider) | select $ref name",
              all(Prop.class)),
          new Question("Objects by class", "objects | group-by $type", all(GameObject.class)),
          new Question(
              "All inactive objects",
              "objects | where not active | select $ref name",
              all(GameObject.class)),
          new Question(
              "The roots and how many children each has",
              "roots | select name children=children.count()",
              world -> world.roots().stream()),
          new Question(
              "The depth of the scene tree",
              "roots | recurse children | max $depth",
              all(GameObject.class)));

  private static Function<World, Stream<?>> all(Class<? extends GameObject> type) {
    return matching(type::isInstance);
  }

  private static Function<World, Stream<?>> named(String name) {
    return matching(object -> object.getName().equals(name));
  }

  private static Function<World, Stream<?>> matching(Predicate<GameObject> test) {
    return world -> world.objects().stream().filter(test);
  }

  private static Function<World, Stream<?>> components(Class<? extends Component> type) {
    return world ->
        world.objects().stream().flatMap(o -> o.getComponents().stream()).filter(type::isInstance);
  }
}
