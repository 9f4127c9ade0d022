package org.rql4j.benchmarks.peers;

import java.util.List;
import java.util.Locale;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.Faction;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;

/** The queries as a careful programmer would write them. Text is matched in its exact case. */
final class HandLoops {
  private HandLoops() {}

  static Object answer(Query query, List<GameObject> objects) {
    return switch (query) {
      case Q1 -> wounded(objects);
      case Q2 -> dark(objects);
      case Q3 -> strongest(objects);
      case Q4 -> factions(objects);
      case Q5 -> oaks(objects);
      case Q6 -> highUp(objects);
    };
  }

  private static int wounded(List<GameObject> objects) {
    int count = 0;
    for (GameObject object : objects) {
      if (object instanceof Enemy enemy && enemy.getHealth() < 20 && enemy.getHealth() > 0) {
        count++;
      }
    }
    return count;
  }

  private static int dark(List<GameObject> objects) {
    int count = 0;
    for (GameObject object : objects) {
      for (Component component : object.getComponents()) {
        if (component instanceof Light && !component.isEnabled()) {
          count++;
          break;
        }
      }
    }
    return count;
  }

  private static Object strongest(List<GameObject> objects) {
    var top = new TopTen();
    for (GameObject object : objects) {
      if (object instanceof Enemy enemy) {
        top.offer(enemy, enemy.getLevel());
      }
    }
    return top.rows();
  }

  private static int[] factions(List<GameObject> objects) {
    var counts = new int[Faction.values().length];
    for (GameObject object : objects) {
      if (object instanceof Enemy enemy) {
        counts[enemy.getFaction().ordinal()]++;
      }
    }
    return counts;
  }

  private static int oaks(List<GameObject> objects) {
    int count = 0;
    for (GameObject object : objects) {
      if (object.getName().toLowerCase(Locale.ROOT).contains("oak")) {
        count++;
      }
    }
    return count;
  }

  private static double highUp(List<GameObject> objects) {
    double sum = 0;
    for (GameObject object : objects) {
      if (object.getTransform().getPosition().y() > 10) {
        sum += object.getTransform().getPosition().x();
      }
    }
    return sum;
  }
}
