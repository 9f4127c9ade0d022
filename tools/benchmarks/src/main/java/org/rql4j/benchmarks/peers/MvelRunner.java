package org.rql4j.benchmarks.peers;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.mvel2.MVEL;
import org.mvel2.ParserContext;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;

/** MVEL with the loop in the script, and its default optimizer, which compiles hot accessors. */
final class MvelRunner implements Contender.Runner {
  private static final String ANY_DARK =
      "hit = false; for (c : o.components) {"
          + " if (c instanceof Light && c.enabled == false) { hit = true; } };"
          + " if (hit) { n = n + 1; }";

  private final List<GameObject> objects;

  MvelRunner(List<GameObject> objects) {
    this.objects = objects;
  }

  @Override
  public Callable<Object> prepare(Query query, String padding) {
    var context = new ParserContext();
    context.addImport(Enemy.class);
    context.addImport(Light.class);
    String body = Scripts.body(query, ANY_DARK);
    Serializable script =
        MVEL.compileExpression(
            "n = " + Scripts.start(query) + ";" + padding + "for (o : objects) { " + body + " }; n",
            context);
    return () -> {
      var tally = new Scripts.Tally();
      var variables = new HashMap<String, Object>(Map.of("objects", objects, "tally", tally));
      return tally.answer(query, MVEL.executeExpression(script, variables));
    };
  }
}
