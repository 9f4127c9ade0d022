package org.rql4j.benchmarks.peers;

import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.jexl3.JexlBuilder;
import org.apache.commons.jexl3.JexlEngine;
import org.apache.commons.jexl3.JexlFeatures;
import org.apache.commons.jexl3.JexlScript;
import org.apache.commons.jexl3.MapContext;
import org.apache.commons.jexl3.introspection.JexlPermissions;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;

/** Commons JEXL with the loop in the script. Its cache also turns on its cached accessors. */
final class JexlRunner implements Contender.Runner {
  private static final String ANY_DARK =
      "for (var c : o.components) {"
          + " if (c instanceof Light && c.enabled == false) { n = n + 1; break; } }";

  private final List<GameObject> objects;
  private final JexlEngine jexl =
      new JexlBuilder()
          .features(JexlFeatures.createAll())
          .permissions(JexlPermissions.UNRESTRICTED)
          .cache(64)
          .debug(false)
          .create();

  JexlRunner(List<GameObject> objects) {
    this.objects = objects;
  }

  @Override
  public Callable<Object> prepare(Query query, String padding) {
    String body = Scripts.body(query, ANY_DARK);
    JexlScript script =
        jexl.createScript(
            "var n = "
                + Scripts.start(query)
                + ";"
                + padding
                + "for (var o : objects) { "
                + body
                + " } n",
            "objects",
            "tally",
            "Enemy",
            "Light");
    return () -> {
      var tally = new Scripts.Tally();
      Object result = script.execute(new MapContext(), objects, tally, Enemy.class, Light.class);
      return tally.answer(query, result);
    };
  }
}
