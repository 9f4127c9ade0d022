package game;

import org.rql4j.Engine;
import org.rql4j.format.*;
import org.rql4j.options.*;
import org.rql4j.result.*;

public class Main {
  static final String S = "objects | get components | where $ is EnemySpawner";

  public static void main(String[] args) {
    Engine engine = Game.engine();
    QueryOptions write = QueryOptions.defaults().withMutation(true);
    show(engine.execute(S + " | select gameObject.name spawnDelay spawnsPerMinute aliveCount"));
    show(engine.execute(S + " | where spawnDelay == \"(1, 3)\" | count"));
    show(engine.execute(S + " | set spawnDelay = [0.5, 2], spawnsPerMinute = 30", write));
    show(engine.execute(S + " | set spawnDelay = {min: 2, max: 4}, spawnsPerMinute = 20", write));
    show(engine.history().undo());
    show(engine.execute(S + " | set spawnsPerMinute = 0", write));
    show(engine.execute(S + " | select spawnDelay interval"));
    show(engine.execute(S + " | call SpawnNow()", write));
    System.out.println(engine.schema("EnemySpawner"));
    System.out.println(engine.schema("FloatRange"));
    System.out.println(engine.explain(FloatRange.class));
  }

  static void show(QueryResult result) {
    System.out.println(AgentFormat.render(result, OutputFormat.TABLE));
  }
}
