package org.rql4j.benchmarks.peers;

import java.util.List;
import java.util.concurrent.Callable;
import ognl.Ognl;
import ognl.OgnlContext;
import ognl.OgnlException;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;

/** OGNL's parsed expressions inside a host loop. Its compiler needs {@code --add-opens}. */
final class OgnlRunner implements Contender.Runner {
  private final List<GameObject> objects;
  private final OgnlContext context = Ognl.createDefaultContext(this);

  OgnlRunner(List<GameObject> objects) {
    this.objects = objects;
  }

  @Override
  public Callable<Object> prepare(Query query, String padding) throws OgnlException {
    String enemy = "#this instanceof " + Enemy.class.getName();
    String test =
        switch (query) {
          case Q1 -> enemy + " && health < 20 && health > 0";
          case Q2 -> "#this instanceof " + Light.class.getName() + " && enabled == false";
          case Q3, Q4 -> enemy;
          case Q5 -> "name.toLowerCase().contains('oak')";
          case Q6 -> "transform.position.y() > 10";
        };
    HostLoop.Expression passes = parse(test + padding);
    String path = HostLoop.valuePath(query);
    HostLoop.Expression value = path == null ? passes : parse(path + padding);
    return () -> HostLoop.answer(query, objects, passes, value);
  }

  private HostLoop.Expression parse(String text) throws OgnlException {
    var tree = (ognl.Node) Ognl.parseExpression(text);
    return item -> tree.getValue(context, item);
  }
}
