package org.rql4j.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.World;

class WorldTest {
  private static List<String> outline(World world) {
    return world.objects().stream().map(o -> o.getName() + o.getTransform().getPosition()).toList();
  }

  @Test
  void theSeedDecidesTheWorld() {
    assertThat(outline(World.generate(400, 1)))
        .isEqualTo(outline(World.generate(400, 1)))
        .isNotEqualTo(outline(World.generate(400, 2)));
  }

  @Test
  void aWorldHasExactlyItsSize() {
    IntStream.range(300, 360)
        .forEach(size -> assertThat(World.generate(size, size).objects()).hasSize(size));
  }

  @Test
  void objectsAndComponentsAreOfManyClasses() {
    List<GameObject> objects = World.generate(World.MIN_SIZE, World.DEFAULT_SEED).objects();
    assertThat(objects.stream().map(Object::getClass).distinct()).hasSize(6);
    assertThat(
            objects.stream()
                .flatMap(o -> o.getComponents().stream())
                .map(Object::getClass)
                .distinct())
        .hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {299, 1_000_001})
  void aSizeOutOfRangeIsRefused(int size) {
    assertThatThrownBy(() -> World.generate(size, 1)).hasMessageContaining("from 300 to 1000000");
  }
}
