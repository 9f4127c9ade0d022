package org.rql4j.benchmarks.peers;

import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** One thread and two on one engine. The loop shows what the machine itself allows. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class SharedEngine {
  @Param public Query query;

  @Param({"RQL", "LOOP"})
  public Contender contender;

  private Callable<Object> prepared;

  @Setup
  public void prepare() throws Exception {
    prepared = Arena.enter(contender, query, 15_000).prepare(query, "");
  }

  @Benchmark
  public Object oneThread() throws Exception {
    return prepared.call();
  }

  @Benchmark
  @Threads(2)
  public Object twoThreads() throws Exception {
    return prepared.call();
  }
}
