package game;

import java.util.List;
import org.rql4j.Engine;

public final class Game {
  public static Engine engine() {
    List<GameObject> objects = List.of(GameObject.withSpawner(1, "Cave"));
    return Engine.builder().source("objects", () -> objects).mutations(true).build();
  }
}
