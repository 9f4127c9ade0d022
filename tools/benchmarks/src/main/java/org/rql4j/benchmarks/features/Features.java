package org.rql4j.benchmarks.features;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.rql4j.result.QueryResult;

/** Each feature, repeated, after the engine has run all the others. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Features {
  @Param public Feature feature;

  @Param({"RQL", "JAVA"})
  public String contender;

  @Param({"200", "50000"})
  public int size;

  private Fixture fixture;
  private boolean rql;

  @Setup
  public void prepare() {
    rql = contender.equals("RQL");
    var small = new Fixture(500);
    for (int run = 0; rql && run < 10; run++) {
      Arrays.stream(Feature.values()).forEach(other -> check(other, small));
    }
    fixture = new Fixture(size);
    check(feature, fixture);
    System.gc();
  }

  static void check(Feature feature, Fixture fixture) {
    QueryResult result = fixture.engine.execute(feature.rql);
    double expected = PlainJava.answer(feature, fixture).doubleValue();
    if (!(result.value() instanceof Number actual) || actual.doubleValue() != expected) {
      throw new IllegalStateException(feature + " should be " + expected + ", but gave " + result);
    }
  }

  @Benchmark
  public Object run() {
    return rql ? fixture.engine.execute(feature.rql) : PlainJava.answer(feature, fixture);
  }
}
