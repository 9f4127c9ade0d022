package org.rql4j.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One JMH run of a benchmark class, with the settings that all suites share. */
final class Jmh {
  /** The length of an iteration. A longer one gives steadier figures. */
  private static final TimeValue ITERATION =
      TimeValue.milliseconds(Long.getLong("iteration.ms", 400));

  final ChainedOptionsBuilder options;

  Jmh(String benchmarkClass) {
    options =
        new OptionsBuilder()
            .include("\\." + benchmarkClass + "\\.")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MICROSECONDS)
            .forks(1)
            .warmupIterations(5)
            .warmupTime(ITERATION)
            .measurementIterations(3)
            .measurementTime(ITERATION)
            .jvmArgsAppend("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
  }

  /** Narrows a parameter to these values. */
  Jmh with(String parameter, String... values) {
    options.param(parameter, values);
    return this;
  }

  /** The results, in the order in which they ran. */
  List<Score> run() throws RunnerException {
    return new Runner(options.build()).run().stream().map(Score::new).toList();
  }

  /** One benchmark's result. */
  record Score(RunResult result) {
    /** The median of the iterations, which one disturbance does not move. */
    double micros() {
      return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    /** The value of a parameter; "method" gives the benchmark's name. */
    String get(String parameter) {
      String benchmark = result.getParams().getBenchmark();
      return parameter.equals("method")
          ? benchmark.substring(benchmark.lastIndexOf('.') + 1)
          : result.getParams().getParam(parameter);
    }
  }
}
