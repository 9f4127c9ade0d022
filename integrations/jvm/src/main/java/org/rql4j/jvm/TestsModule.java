package org.rql4j.jvm;

import org.rql4j.access.SecretRule;
import org.rql4j.adapter.MemberTable;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The sources {@code tests} and {@code testResults}. */
final class TestsModule implements RqlModule {
  private static final String GUIDE =
      """
      `tests` lists the JUnit tests, and only `call run()` runs them. `testResults` keeps each
      test's latest outcome: Passed, Failed or Skipped.

      ```rql
      tests | where className ends-with "CartTest" | call run()
      testResults | where status == "Failed" | select test.className name message
      ```
      """;

  private final TestRunner runner;

  TestsModule(TestRunner runner) {
    this.runner = runner;
  }

  @Override
  public void configure(ModuleContext context) {
    SecretRule secrets = context.secrets();
    context
        .addSource(
            Source.of("tests", runner::tests).listOf(TestCase.class).describe("the JUnit tests"))
        .addSource(
            Source.of("testResults", runner::results)
                .listOf(TestResult.class)
                .describe("the latest outcome of each test that has run"))
        .addAdapter(View.object(TestCase.class, "a test method", this::test))
        .addAdapter(View.struct(TestResult.class, "an outcome", table -> result(table, secrets)))
        .addGuide("Tests", GUIDE);
  }

  private void test(MemberTable<TestCase> members) {
    members.add("className", String.class, TestCase::className);
    members.add("name", String.class, TestCase::name);
    members.add("tags", View.TEXTS, TestCase::tags);
    members
        .method("run", TestResult.Status.class, (test, call) -> runner.run(test))
        .describe("runs the test in this JVM");
  }

  private static void result(MemberTable<TestResult> members, SecretRule secrets) {
    members.add("test", TestCase.class, TestResult::test);
    members.add("name", String.class, TestResult::name);
    members.add("status", TestResult.Status.class, TestResult::status);
    members.add("millis", long.class, TestResult::millis);
    members.add("message", String.class, result -> secrets.redact(result.message()));
  }

  @Override
  public String name() {
    return "jvm.tests";
  }
}
