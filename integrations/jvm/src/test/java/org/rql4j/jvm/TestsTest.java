package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.cart.CartChecks;
import org.junit.jupiter.api.Test;

class TestsTest {
  @Test
  void runsATestOnlyWhenItIsCalled() {
    CartChecks.RUNS.set(0);
    Host host = Host.of(Jvm.tests("com.example.cart"));
    host.engine().schema();
    assertThat(host.cells("tests | select name tags"))
        .containsExactly("addsUp", "[fast]", "splits", "[]", "taxes", "[]");
    assertThat(host.run("testResults | count").value()).isEqualTo(0L);
    assertThat(CartChecks.RUNS).hasValue(0);

    assertThat(host.cells("tests | call run()")).containsSubsequence("PASSED", "FAILED", "SKIPPED");
    assertThat(CartChecks.RUNS).hasValue(3);
    assertThat(host.cells("testResults | where status != \"Passed\" | select test.name message"))
        .containsExactly(
            "splits", "java.lang.ArithmeticException: / by zero", "taxes", "no tax yet");

    host.run("tests | where name == \"splits\" | call run()");
    assertThat(host.run("testResults | count").value()).isEqualTo(4L);
  }
}
