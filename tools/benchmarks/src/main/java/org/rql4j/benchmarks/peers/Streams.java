package org.rql4j.benchmarks.peers;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;

/** The queries in {@code java.util.stream}. */
final class Streams {
  private Streams() {}

  static Object answer(Query query, List<GameObject> objects) {
    Stream<GameObject> all = objects.stream();
    return switch (query) {
      case Q1 -> enemies(all).filter(e -> e.getHealth() < 20 && e.getHealth() > 0).count();
      case Q2 ->
          all.filter(
                  o ->
                      o.getComponents().stream()
                          .anyMatch(c -> c instanceof Light && !c.isEnabled()))
              .count();
      case Q3 ->
          enemies(all)
              .sorted(Comparator.comparingInt(Enemy::getLevel).reversed())
              .limit(10)
              .map(e -> List.of(e.getName(), e.getLevel()))
              .toList();
      case Q4 ->
          enemies(all).collect(Collectors.groupingBy(Enemy::getFaction, Collectors.counting()));
      case Q5 -> all.filter(o -> o.getName().toLowerCase(Locale.ROOT).contains("oak")).count();
      case Q6 ->
          all.filter(o -> o.getTransform().getPosition().y() > 10)
              .mapToDouble(o -> o.getTransform().getPosition().x())
              .sum();
    };
  }

  private static Stream<Enemy> enemies(Stream<GameObject> objects) {
    return objects.filter(Enemy.class::isInstance).map(Enemy.class::cast);
  }
}
