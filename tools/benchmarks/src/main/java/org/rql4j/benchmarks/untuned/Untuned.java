package org.rql4j.benchmarks.untuned;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.rql4j.Engine;

/**
 * The queries of one seed. They all run in one JVM and on one engine, as a host's would, and so
 * pollute each other's type profiles.
 */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Untuned {
  /** So many rounds give the JIT time to compile the code of every query. */
  private static final int POLLUTING_RUNS = 100;

  private static Workload workload;
  private static Engine compiling;
  private static Engine interpreting;

  @Param("0")
  public int query;

  @Param({"JAVA", "RQL", "RQL_TREE"})
  public String contender;

  private Supplier<Object> answer;

  /** Loads a seed's classes from the class path, checks every answer, and gives the queries. */
  public static List<String> prepare(long seed) throws ReflectiveOperationException {
    workload = new Workload(seed, Untuned.class.getClassLoader());
    compiling = workload.engine(200_000);
    interpreting = workload.engine(-1);
    // Where a collection has left the objects decides how often a scan misses the cache.
    System.gc();
    for (int run = 0; run < POLLUTING_RUNS; run++) {
      for (int query = 0; query < workload.queries.size(); query++) {
        workload.check(run % 4 == 0 ? interpreting : compiling, query);
      }
    }
    return workload.queries;
  }

  @Setup
  public void choose() {
    String text = workload.queries.get(query);
    DoubleSupplier java = workload.reference(query);
    Engine engine = contender.equals("RQL") ? compiling : interpreting;
    answer = contender.equals("JAVA") ? java::getAsDouble : () -> engine.execute(text);
  }

  @Benchmark
  public Object run() {
    return answer.get();
  }
}
