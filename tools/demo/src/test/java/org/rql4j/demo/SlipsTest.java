package org.rql4j.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.rql4j.Engine;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.Faction;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;
import org.rql4j.demo.world.Player;
import org.rql4j.demo.world.World;
import org.rql4j.tools.AgentTools;

/**
 * Slips that an agent makes. The part of a query between ⟦ and ⟧ is replaced by words that must
 * stand in the hint; the mended query must then give, without a warning, what plain Java computes.
 */
class SlipsTest {
  private final World world = World.generate(300, 42);
  private final AgentTools tools =
      AgentTools.of(Engine.builder().module(new DemoModule(world)).build());

  private final long weak = count(o -> health(o) >= 0 && health(o) < 20);
  private final long wolves = count(o -> o.getName().startsWith("Wolf"));
  private final long undead = enemies(e -> e.getFaction() == Faction.UNDEAD);
  private final long enemies = enemies(e -> true);
  private final long active = count(GameObject::isActive);
  private final long crowded = count(o -> o.getChildren().size() > 2);
  private final long lights = count(o -> intensity(o) > 0);
  private final long bright = count(o -> intensity(o) > 2);

  @TestFactory
  List<DynamicTest> sqlHabits() {
    return List.of(
        slip(
            "⟦SELECT COUNT(*) FROM objects WHERE health < 20⟧",
            "objects | where health < 20 | count",
            weak),
        slip("objects | where name ⟦LIKE 'Wolf%'⟧ | count", "starts-with 'Wolf'", wolves),
        slip(
            "objects | where ⟦name contains \"%Wolf%\"⟧ | count", "name contains \"Wolf\"", wolves),
        slip(
            "objects | where ⟦health BETWEEN 1 AND 19⟧ | count",
            "health >= 1 and health <= 19",
            count(o -> health(o) >= 1 && health(o) <= 19)),
        slip(
            "objects | where tag ⟦<>⟧ 'Enemy' | count",
            "!=",
            count(o -> !o.getTag().equals("Enemy"))),
        slip(
            "objects | where faction in ⟦('UNDEAD', 'BEASTS')⟧ | count",
            "['UNDEAD', 'BEASTS']",
            undead + enemies(e -> e.getFaction() == Faction.BEASTS)),
        slip("objects ⟦| order by id desc⟧ | first | max id", "| sort id desc", 300),
        slip(
            "objects | where $ is Enemy ⟦| group by faction⟧ | count",
            "| group-by faction",
            Faction.values().length),
        slip("objects ⟦| top 3⟧ | count", "| first 3", 3),
        slip("objects | limit 9 ⟦offset 2⟧ | count", "| skip 2", 7),
        slip("⟦objects | select count(*)⟧", "objects | count", 300));
  }

  @TestFactory
  List<DynamicTest> javaHabits() {
    return List.of(
        slip("objects | where ⟦getName()⟧ == \"Player\" | count", "name", 1),
        slip("objects | where ⟦isActive⟧ | count", "active", active),
        slip("objects | where ⟦name.equals(\"Player\")⟧ | count", "name == \"Player\"", 1),
        slip(
            "objects | where ⟦name.startsWith(\"Wolf\")⟧ | count",
            "name starts-with \"Wolf\"",
            wolves),
        slip("objects | where ⟦children.size()⟧ > 2 | count", "children.count()", crowded),
        slip("objects | where ⟦children.size⟧ > 2 | count", "children.count()", crowded),
        slip(
            "objects | where !⟦children.isEmpty()⟧ | count",
            "len(children) == 0",
            count(o -> !o.getChildren().isEmpty())),
        slip("objects | where ⟦$ instanceof Enemy⟧ | count", "$ is Enemy", enemies),
        slip("objects | where ⟦getClass().getSimpleName()⟧ == \"Enemy\" | count", "$type", enemies),
        slip("objects | where ⟦this.health⟧ < 20 | count", "health", weak),
        slip("objects ⟦| filter health < 20⟧ | count", "| where health < 20", weak),
        slip(
            "⟦objects.stream().filter(health < 20).count()⟧",
            "objects | where health < 20 | count",
            weak));
  }

  @TestFactory
  List<DynamicTest> wrongSources() {
    return List.of(
        slip("⟦gameObjects⟧ | count", "objects", 300),
        slip("⟦enemies⟧ | count", "objects | where $ is Enemy", enemies),
        slip("⟦lights⟧ | count", "objects | get components | where $ is Light", lights));
  }

  @TestFactory
  List<DynamicTest> wrongMembersAndTypes() {
    return List.of(
        slip("objects | where ⟦helth⟧ < 20 | count", "health", weak),
        slip(
            "objects | where ⟦max_health⟧ > 100 | count",
            "maxHealth",
            enemies(e -> e.getMaxHealth() > 100)),
        slip(
            "objects | where ⟦position⟧.x > 50 | count",
            "transform.position",
            count(o -> o.getTransform().getPosition().x() > 50)),
        slip("objects | where ⟦type⟧ == \"Enemy\" | count", "$type", enemies),
        slip("objects | where $ is ⟦Enemey⟧ | count", "Enemy", enemies),
        slip("objects | ⟦where $ is Light⟧ | count", "get components | where $ is Light", lights),
        slip("objects | ⟦skip 0⟧ | where intensity > 2 | count", "get components", bright),
        slip("objects | ⟦where $ is Prop⟧ and gold > 0 | count", "where $ is Player", 1),
        slip(
            "objects | get components | where $ is Light and ⟦name⟧ == \"Sun\" | count",
            "gameObject.name",
            1),
        slip("objects | where inventory.⟦potions⟧ > 0 | count", "POTION", 1),
        slip("objects | group-by tag | where ⟦tag⟧ == \"Player\" | count", "key", 1));
  }

  @TestFactory
  List<DynamicTest> enumsAndTexts() {
    return List.of(
        slip("objects | where faction == \"⟦Undaed⟧\" | count", "UNDEAD", undead),
        slip("objects | where faction != \"⟦Undaed⟧\" | count", "UNDEAD", enemies - undead),
        slip("objects | where faction in [\"⟦Zombies⟧\"] | count", "UNDEAD", undead),
        slip("objects | where faction == ⟦UNDEAD⟧ | count", "\"UNDEAD\"", undead),
        slip("objects | where faction == ⟦Faction.UNDEAD⟧ | count", "\"UNDEAD\"", undead),
        slip("objects | where ⟦faction.name⟧ == \"UNDEAD\" | count", "faction", undead),
        slip(
            "objects | where ⟦faction contains \"dead\"⟧ | count",
            "(\"\" + faction) contains \"dead\"",
            undead),
        slip("objects | where name == ⟦Sun⟧ | count", "\"Sun\"", 1),
        slip("objects | where name == \"⟦player⟧\" | count", "Player", 1),
        slip("objects | where ⟦name == \"Wolf\"⟧ | count", "name contains \"Wolf\"", wolves));
  }

  @TestFactory
  List<DynamicTest> valuesOfTheWrongKind() {
    return List.of(
        slip("objects | where ⟦health < \"20\"⟧ | count", "health < 20", weak),
        slip("objects | where ⟦\"20\" > health⟧ | count", "health < 20", weak),
        slip("objects | where ⟦active == 1⟧ | count", "active == true", active),
        slip("objects | where id in ⟦[\"1\", \"2\"]⟧ | count", "[1, 2]", 2),
        slip("objects | where ⟦children > 2⟧ | count", "children.count() > 2", crowded),
        slip("objects | where ⟦\"Wolf\" in name⟧ | count", "name contains \"Wolf\"", wolves),
        slip(
            "objects | where ⟦target == \"Player\"⟧ | count",
            "target.name == \"Player\"",
            enemies(e -> e.getTarget() != null)),
        slip(
            "objects | where ⟦target == \"Player#2\"⟧ | count",
            "target == ref(\"Player#2\")",
            enemies(e -> e.getTarget() != null)),
        slip(
            "objects | where ⟦components contains \"Light\"⟧ | count",
            "components.any($type == \"Light\")",
            lights),
        slip(
            "objects | where ⟦components.intensity > 2⟧ | count",
            "components.intensity.any($ > 2)",
            bright));
  }

  @TestFactory
  List<DynamicTest> missingParentheses() {
    return List.of(
        slip("objects | sum ⟦id * 2⟧", "(id * 2)", 300 * 301),
        slip("objects | sort ⟦id % 100⟧ | first | max id", "(id % 100)", 100),
        slip("objects | first | select n=⟦id + 6⟧ | max n", "(id + 6)", 7));
  }

  private DynamicTest slip(String marked, String mend, long expected) {
    String query = marked.replaceAll("[⟦⟧]", "");
    String mended =
        marked.substring(0, marked.indexOf('⟦')) + mend + marked.substring(marked.indexOf('⟧') + 1);
    return dynamicTest(
        query,
        () -> {
          String firstLine = ask(query).lines().findFirst().orElseThrow();
          assertThat(firstLine).contains(" — hint: ");
          assertThat(firstLine.substring(firstLine.indexOf(" — hint: "))).contains(mend);
          assertThat(expected).isPositive();
          assertThat(ask(mended)).isEqualTo(String.valueOf(expected));
        });
  }

  private String ask(String query) {
    return tools.call(AgentTools.QUERY, Map.of("query", query), null).text();
  }

  private long count(Predicate<GameObject> test) {
    return world.objects().stream().filter(test).count();
  }

  private long enemies(Predicate<Enemy> test) {
    return count(object -> object instanceof Enemy enemy && test.test(enemy));
  }

  private static int health(GameObject object) {
    if (object instanceof Enemy enemy) {
      return enemy.getHealth();
    }
    return object instanceof Player player ? player.getHealth() : -1;
  }

  private static double intensity(GameObject object) {
    return object.getComponents().stream()
        .flatMap(part -> part instanceof Light light ? Stream.of(light) : Stream.empty())
        .mapToDouble(Light::getIntensity)
        .sum();
  }
}
