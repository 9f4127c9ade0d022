package org.rql4j.benchmarks.peers;

import java.util.List;
import java.util.concurrent.Callable;
import org.rql4j.demo.world.GameObject;

/** One way to answer the queries. */
public enum Contender {
  RQL,
  LOOP,
  STREAM,
  SPEL,
  SPEL_INTERPRETED,
  MVEL,
  JEXL,
  OGNL;

  /** Prepares queries over one list of objects. */
  interface Runner {
    /**
     * Parses and, where the language can, compiles.
     *
     * @param padding blanks that make the text one that has not been seen
     */
    Callable<Object> prepare(Query query, String padding) throws Exception;
  }

  Runner over(List<GameObject> objects) {
    return switch (this) {
      case RQL -> new RqlRunner(objects);
      case LOOP -> (query, padding) -> () -> HandLoops.answer(query, objects);
      case STREAM -> (query, padding) -> () -> Streams.answer(query, objects);
      case SPEL -> new SpelRunner(objects, true);
      case SPEL_INTERPRETED -> new SpelRunner(objects, false);
      case MVEL -> new MvelRunner(objects);
      case JEXL -> new JexlRunner(objects);
      case OGNL -> new OgnlRunner(objects);
    };
  }
}
