package org.rql4j.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.demo.world.Collider;
import org.rql4j.demo.world.Color;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.Faction;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;
import org.rql4j.demo.world.MeshRenderer;
import org.rql4j.demo.world.Rigidbody;
import org.rql4j.demo.world.Vector3;
import org.rql4j.demo.world.World;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** Each query's answer is checked against plain Java on the same world. */
class DemoQueriesTest {
  private final World world = World.generate(World.MIN_SIZE, World.DEFAULT_SEED);
  private final Engine engine =
      Engine.builder()
          .module(new DemoModule(world))
          .mutations(true)
          .budgets(Budgets.defaults().with(Budget.MAX_ROWS, 300))
          .build();

  private QueryResult read(String query) {
    return clean(engine.execute(query));
  }

  private QueryResult attempt(String query) {
    return engine.execute(query, QueryOptions.defaults().withMutation(true));
  }

  private QueryResult change(String query) {
    return clean(attempt(query));
  }

  private static QueryResult clean(QueryResult result) {
    assertThat(result.diagnostics()).isEmpty();
    assertThat(result.ok()).isTrue();
    return result;
  }

  private void assertColumn(String query, int column, Stream<String> expected) {
    assertThat(read(query).rows())
        .isNotEmpty()
        .map(row -> row.get(column))
        .isEqualTo(expected.toList());
  }

  private Stream<GameObject> objects() {
    return world.objects().stream();
  }

  private Stream<Enemy> enemies() {
    return objects().filter(Enemy.class::isInstance).map(Enemy.class::cast);
  }

  private Stream<Light> lights() {
    return objects()
        .flatMap(o -> o.getComponents().stream())
        .filter(Light.class::isInstance)
        .map(Light.class::cast);
  }

  @Test
  void theWeakestEnemies() {
    String query =
        "objects | where $ is Enemy and Health < 20 | sort Health | first 5 | select $ref Name Health MaxHealth Faction Transform.Position";
    assertColumn(
        query,
        0,
        enemies()
            .filter(e -> e.getHealth() < 20)
            .sorted(Comparator.comparingInt(Enemy::getHealth))
            .limit(5)
            .map(e -> "Enemy#" + e.getId()));
    assertThat(read(query).rows()).hasSize(5);
  }

  @Test
  void activeObjectsByName() {
    assertColumn(
        "objects | where name contains \"Enemy\" and active | select $ref name transform.position",
        1,
        objects()
            .filter(GameObject::isActive)
            .map(GameObject::getName)
            .filter(name -> name.contains("Enemy")));
  }

  @Test
  void brightLights() {
    assertColumn(
        "objects | get components | where $ is Light and intensity > 2 | select gameObject.name intensity color",
        0,
        lights()
            .filter(light -> light.getIntensity() > 2)
            .map(light -> light.getGameObject().getName()));
  }

  @Test
  void aWalkDownFromTheRoots() {
    assertThat(
            read("roots | recurse children | where components.count() == 1 | select $path name")
                .rows())
        .isNotEmpty()
        .map(row -> (String) row.get(1))
        .containsExactlyInAnyOrderElementsOf(
            objects().filter(o -> o.getComponents().size() == 1).map(GameObject::getName).toList());
  }

  @Test
  void theBenchmarkQueriesFindSomething() {
    assertThat(read("objects | where $ is Enemy and health < 20 and health > 0 | count").value())
        .isEqualTo(enemies().filter(e -> e.getHealth() < 20 && e.getHealth() > 0).count())
        .isNotEqualTo(0L);
    assertThat(
            read("objects | where components.any($ is Light and enabled == false) | count").value())
        .isEqualTo(lights().filter(light -> !light.isEnabled()).count())
        .isNotEqualTo(0L);
    assertColumn(
        "objects | where $ is Enemy | sort level desc | first 10 | select name level",
        0,
        enemies()
            .sorted(Comparator.comparingInt(Enemy::getLevel).reversed())
            .limit(10)
            .map(Enemy::getName));
    assertThat(read("objects | where $ is Enemy | group-by faction").rows())
        .hasSize(Faction.values().length);
    assertThat(read("objects | where name contains \"oak\" | count").value())
        .isEqualTo(objects().filter(o -> o.getName().contains("oak")).count())
        .isNotEqualTo(0L);
    double sum =
        objects()
            .map(o -> o.getTransform().getPosition())
            .filter(p -> p.y() > 10)
            .mapToDouble(Vector3::x)
            .sum();
    assertThat(
            ((Number)
                    read("objects | where transform.position.y > 10 | sum transform.position.x")
                        .value())
                .doubleValue())
        .isBetween(sum - 0.01, sum + 0.01);
  }

  @Test
  void aReferenceNamesAnObjectOrAComponentOfItsType() {
    Light sun = lights().findFirst().orElseThrow();
    assertColumn(
        "ref(\"Light#" + sun.getId() + "\") | select gameObject.name", 0, Stream.of("Sun"));
    assertColumn("ref(\"GameObject#2\") | select $ref", 0, Stream.of("Player#2"));
    assertThat(engine.execute("ref(\"Enemy#2\")").ok()).isFalse();
  }

  @Test
  void aVectorIsSetFromText() {
    change("objects | where name == \"Player\" | set transform.position = \"(0, 1, 0)\"");
    assertThat(world.find("Player").getTransform().getPosition()).isEqualTo(new Vector3(0, 1, 0));
  }

  @Test
  void everyLightIsDoubledAndTinted() {
    List<Float> doubled = lights().map(light -> light.getIntensity() * 2).toList();
    change(
        "objects | get components | where $ is Light | set intensity = intensity * 2, color = \"#ffcc88\"");
    assertThat(lights().map(Light::getIntensity)).isEqualTo(doubled);
    assertThat(lights().map(Light::getColor)).containsOnly(new Color(1, 0.8f, 0x88 / 255f, 1));
  }

  @Test
  void objectsAreSwitchedOffByTag() {
    change("objects | where tag == \"Enemy\" | set active = false");
    assertThat(objects().filter(o -> o.getTag().equals("Enemy")))
        .isNotEmpty()
        .noneMatch(GameObject::isActive);
  }

  @Test
  void theEditorCreatesAnObjectThatTakesAComponent() {
    change("editor | call createGameObject(\"Crate\", ref(\"GameObject#1\"), \"Cube\")");
    change("objects | where name == \"Crate\" | call addComponent(\"Rigidbody\")");
    GameObject crate = world.find(World.MIN_SIZE + 1);
    assertThat(world.find(1).getChildren()).contains(crate);
    assertThat(crate.getComponents())
        .hasExactlyElementsOfTypes(MeshRenderer.class, Collider.class, Rigidbody.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "editor | call createGameObject(\"Tent\")",
        "editor | call createGameObject(\"Tent\", world.find(\"Player\"), \"sphere\")",
        "editor | call destroy(ref(\"GameObject#5\"))",
        "objects | skip 4 | first 9 | call editor.destroy($)",
        "editor | call addComponent(ref(\"Player#2\"), \"light\")",
        "roots | call addComponent(\"AudioSource\"); roots | set tag = \"Loud\""
      })
  void everyEditIsUndoneAndRedone(String query) {
    var before = snapshot();
    change(query);
    var after = snapshot();
    assertThat(after).isNotEqualTo(before);
    change("editor | call undo()");
    assertThat(snapshot()).isEqualTo(before);
    change("editor | call redo()");
    assertThat(snapshot()).isEqualTo(after);
  }

  private List<Object> snapshot() {
    return List.of(
        List.copyOf(world.roots()),
        objects()
            .map(o -> List.of(o, o.getTag(), o.isDestroyed(), o.getChildren(), o.getComponents()))
            .toList());
  }

  @Test
  void aDestroyedObjectReadsAsNull() {
    assertThat(read("objects | where target is Player | count").value()).isNotEqualTo(0L);
    change("editor | call destroy(world.find(\"Player\"))");
    assertThat(read("objects | where target != null | count").value()).isEqualTo(0L);
    assertThat(engine.execute("ref(\"Player#2\")").diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly(Code.STALE_REF);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "editor | call undo(); nothing to undo",
        "editor | call redo(); nothing to redo",
        "editor | call destroy(null); must not be null",
        "roots | call addComponent(\"Jetpack\"); Rigidbody",
        "editor | call createGameObject(\"a\", null, \"Cone\"); CYLINDER",
        "objects | get components | where $ is Light | set color = \"#ff\"; #rrggbb"
      })
  void aRefusalSaysWhatIsWrong(String query, String reason) {
    assertThat(AgentFormat.render(attempt(query), OutputFormat.TABLE))
        .startsWith("error")
        .contains(reason);
  }
}
