package org.rql4j.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.demo.world.World;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.result.QueryResult;

class ReachTest {
  @Test
  void readingEveryMemberReachesOnlyTheWorldAndChangesNothing() throws Exception {
    World world = World.generate(World.MIN_SIZE, World.DEFAULT_SEED);
    List<Object> before = stateOf(world);
    Engine engine =
        Engine.builder()
            .module(new DemoModule(world))
            .budgets(
                Budgets.defaults()
                    .with(Budget.TIMEOUT_MS, 120_000)
                    .with(Budget.MAX_VISITED, 100_000_000))
            .build();
    String members =
        engine.manifest().types().stream()
            .flatMap(type -> type.members().stream())
            .map(member -> "`" + member.name() + "`")
            .distinct()
            .collect(Collectors.joining(" "));

    QueryResult types =
        engine.execute("objects | recurse " + members + " max-depth=4 | get $type | distinct");

    assertThat(types.items()).contains("Enemy", "Transform");
    for (Object type : types.items()) {
      assertThat(World.class.getResource(type + ".class"))
          .as("%s is a class of the world", type)
          .isNotNull();
    }
    assertThat(stateOf(world)).isEqualTo(before);
  }

  /**
   * The values of all fields and collections, private ones too. The world's objects equal by
   * identity.
   */
  private static List<Object> stateOf(World world) throws IllegalAccessException {
    List<Object> values = new ArrayList<>(List.of(world));
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      if (value == null || !seen.add(value)) {
        continue;
      } else if (value instanceof Collection<?> elements) {
        values.addAll(elements);
      } else if (value instanceof Map<?, ?> map) {
        values.addAll(map.values());
      }
      for (Class<?> type = value.getClass();
          type.getPackage() == World.class.getPackage();
          type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          field.setAccessible(true);
          values.add(field.get(value));
        }
      }
    }
    return values;
  }
}
