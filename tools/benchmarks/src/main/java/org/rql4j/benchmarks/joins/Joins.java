package org.rql4j.benchmarks.joins;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.rql4j.result.QueryResult;

/** Each question over two lists, repeated, after the engine has run all the others. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Joins {
  @Param public Question question;

  @Param({"RQL", "JAVA"})
  public String contender;

  @Param({"10000", "100000"})
  public int size;

  private Ledger ledger;
  private boolean rql;

  @Setup
  public void prepare() {
    rql = contender.equals("RQL");
    var small = new Ledger(2_000);
    for (int run = 0; rql && run < 10; run++) {
      Arrays.stream(Question.values()).forEach(other -> check(other, small));
    }
    ledger = new Ledger(size);
    if (rql) {
      check(question, ledger);
    }
    System.gc();
  }

  private static void check(Question question, Ledger ledger) {
    QueryResult result = ledger.engine.execute(question.rql);
    if (!Long.valueOf(question.byHand(ledger)).equals(result.value())) {
      throw new IllegalStateException(
          question + " should be " + question.byHand(ledger) + ", but gave " + result);
    }
  }

  @Benchmark
  public Object run() {
    return rql ? ledger.engine.execute(question.rql) : question.byHand(ledger);
  }
}
