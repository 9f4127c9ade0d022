package org.rql4j.benchmarks.peers;

import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A query that a host runs again and again. RQL gets its text each time; the peers are prepared.
 */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Repeated {
  @Param public Query query;

  @Param({"RQL", "LOOP", "STREAM", "SPEL", "MVEL", "JEXL", "OGNL"})
  public Contender contender;

  @Param("15000")
  public int size;

  private Callable<Object> prepared;

  @Setup
  public void prepare() throws Exception {
    prepared = Arena.enter(contender, query, size).prepare(query, "");
  }

  @Benchmark
  public Object run() throws Exception {
    return prepared.call();
  }
}
