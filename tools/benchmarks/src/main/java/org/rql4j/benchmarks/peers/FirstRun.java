package org.rql4j.benchmarks.peers;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Parsing and running a text that is new to a warm JVM. Only blanks make it new, so RQL would know
 * its shape; it is kept from ever compiling, as it would be for a query that is really new.
 */
@State(Scope.Benchmark)
@Fork(jvmArgsPrepend = "-Dorg.rql4j.compileAfter=" + Long.MAX_VALUE)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FirstRun {
  /** Far more texts than any contender's cache holds. */
  private static final int PADDING_BITS = 12;

  @Param public Query query;

  @Param({"RQL", "SPEL", "SPEL_INTERPRETED", "MVEL", "JEXL", "OGNL"})
  public Contender contender;

  @Param({"15000", "100"})
  public int size;

  private final String[] paddings = new String[1 << PADDING_BITS];
  private Contender.Runner runner;
  private int runs;

  @Setup
  public void prepare() throws Exception {
    runner = Arena.enter(contender, query, size);
    for (int i = 0; i < paddings.length; i++) {
      paddings[i] =
          Integer.toBinaryString(paddings.length + i).replace('0', '\t').replace('1', ' ');
    }
  }

  @Benchmark
  public Object run() throws Exception {
    return runner.prepare(query, paddings[runs++ & (paddings.length - 1)]).call();
  }
}
