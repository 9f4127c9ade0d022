package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Prints how long each case took. -Drql.limits.timeoutMs=2000 runs them with the default timeout.
 */
class LimitsTest {
  @TestFactory
  Stream<DynamicTest> workEndsAtANamedLimitThatLiesAboveRealUse() throws Exception {
    // An OutOfMemoryError would become a diagnostic, so it has to end the JVM to be noticed.
    List<String> lines =
        ChildJvm.run(
            "-Xmx128m",
            "-Xss512k",
            "-XX:+ExitOnOutOfMemoryError",
            "-Dfile.encoding=UTF-8",
            Growth.class.getName(),
            System.getProperty("rql.limits.timeoutMs", "200"));
    lines.forEach(System.out::println);
    Iterator<String> reports = lines.iterator();
    return Stream.of(Growth.pastALimit(), Growth.tenTimesTheUsual(), Growth.atTheLimits())
        .flatMap(List::stream)
        .map(
            each -> {
              String[] report = reports.next().split("\t");
              return dynamicTest(
                  each.name(),
                  () -> {
                    assertThat(report[0]).isEqualTo(each.name());
                    assertThat(report[2]).as(each.name()).containsPattern(each.outcome());
                  });
            });
  }
}
