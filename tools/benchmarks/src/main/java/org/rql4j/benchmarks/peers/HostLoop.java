package org.rql4j.benchmarks.peers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.Faction;
import org.rql4j.demo.world.GameObject;

/** The loop that a host writes around a language's expressions: a test, and for some a value. */
final class HostLoop {
  private HostLoop() {}

  /** A prepared expression. */
  interface Expression {
    Object valueFor(Object item) throws Exception;
  }

  /** For Q2 the test is of one component. */
  static Object answer(Query query, List<GameObject> objects, Expression test, Expression value)
      throws Exception {
    int count = 0;
    double sum = 0;
    var top = new TopTen();
    var factions = new int[Faction.values().length];
    for (GameObject object : objects) {
      if (query == Query.Q2 ? anyComponent(object, test) : (Boolean) test.valueFor(object)) {
        if (query == Query.Q3) {
          top.offer((Enemy) object, (Integer) value.valueFor(object));
        } else if (query == Query.Q4) {
          factions[((Faction) value.valueFor(object)).ordinal()]++;
        } else if (query == Query.Q6) {
          sum += ((Number) value.valueFor(object)).doubleValue();
        }
        count++;
      }
    }
    return switch (query) {
      case Q3 -> top.rows();
      case Q4 -> factions;
      case Q6 -> sum;
      default -> count;
    };
  }

  private static boolean anyComponent(GameObject object, Expression test) throws Exception {
    for (Component component : object.getComponents()) {
      if ((Boolean) test.valueFor(component)) {
        return true;
      }
    }
    return false;
  }

  /** The value that the query takes from an object that passes, as a path; else null. */
  static @Nullable String valuePath(Query query) {
    return switch (query) {
      case Q3 -> "level";
      case Q4 -> "faction";
      case Q6 -> "transform.position.x()";
      default -> null;
    };
  }
}
