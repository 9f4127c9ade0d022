package org.rql4j.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.Callable;
import org.rql4j.demo.world.Enemy;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.Light;
import org.springframework.expression.EvaluationContext;
import org.springframework.expression.spel.SpelCompilerMode;
import org.springframework.expression.spel.SpelParserConfiguration;
import org.springframework.expression.spel.standard.SpelExpression;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.expression.spel.support.StandardEvaluationContext;

/** Spring's expression language inside a host loop, compiled to bytecode as early as it can be. */
public final class SpelRunner implements Contender.Runner {
  private final List<GameObject> objects;
  private final SpelExpressionParser parser;
  private final EvaluationContext context = new StandardEvaluationContext();
  private final Holder holder = new Holder();

  /** Compiled code casts its root to one class, so objects of mixed classes need a holder. */
  public static final class Holder {
    public Object o = "";
  }

  SpelRunner(List<GameObject> objects, boolean compiled) {
    this.objects = objects;
    SpelCompilerMode mode = compiled ? SpelCompilerMode.IMMEDIATE : SpelCompilerMode.OFF;
    parser =
        new SpelExpressionParser(new SpelParserConfiguration(mode, getClass().getClassLoader()));
  }

  @Override
  public Callable<Object> prepare(Query query, String padding) {
    String enemy = "o instanceof T(" + Enemy.class.getName() + ")";
    String test =
        switch (query) {
          case Q1 -> enemy + " and o.health < 20 and o.health > 0";
          case Q2 -> "o instanceof T(" + Light.class.getName() + ") and o.enabled == false";
          case Q3, Q4 -> enemy;
          case Q5 -> "o.name.toLowerCase().contains('oak')";
          case Q6 -> "o.transform.position.y() > 10f";
        };
    HostLoop.Expression passes = parse(test + padding);
    String path = HostLoop.valuePath(query);
    HostLoop.Expression value = path == null ? passes : parse("o." + path + padding);
    return () -> HostLoop.answer(query, objects, passes, value);
  }

  private HostLoop.Expression parse(String text) {
    SpelExpression expression = parser.parseRaw(text);
    return item -> {
      holder.o = item;
      return requireNonNull(expression.getValue(context, holder));
    };
  }
}
