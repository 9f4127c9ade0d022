package game;

import java.util.ArrayList;
import java.util.List;

public record GameObject(int id, String name, List<Object> components) {
  static GameObject withSpawner(int id, String name) {
    var object = new GameObject(id, name, new ArrayList<>());
    object.components().add(new EnemySpawner(object));
    return object;
  }
}
