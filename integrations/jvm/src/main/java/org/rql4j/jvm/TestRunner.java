package org.rql4j.jvm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.rql4j.jvm.TestResult.Status;

/** Finds and runs tests. No other class names JUnit's types, so it need not be present. */
final class TestRunner {
  private final Launcher launcher = LauncherFactory.create();
  private final List<TestCase> tests = new ArrayList<>();
  private final Map<TestCase, List<TestResult>> latest = new ConcurrentHashMap<>();

  TestRunner(List<String> packages) {
    TestPlan plan =
        launcher.discover(
            request(packages.stream().map(DiscoverySelectors::selectPackage).toList()));
    for (TestIdentifier root : plan.getRoots()) {
      for (TestIdentifier found : plan.getDescendants(root)) {
        List<String> tags = found.getTags().stream().map(TestTag::getName).sorted().toList();
        if (found.getSource().orElse(null) instanceof MethodSource method) {
          tests.add(
              new TestCase(
                  found.getUniqueId(), method.getClassName(), method.getMethodName(), tags));
        } else if (found.isTest()) {
          String group = plan.getParent(found).orElse(root).getLegacyReportingName();
          tests.add(new TestCase(found.getUniqueId(), group, found.getDisplayName(), tags));
        }
      }
    }
    tests.sort(Comparator.comparing(TestCase::className).thenComparing(TestCase::name));
  }

  List<TestCase> tests() {
    return Collections.unmodifiableList(tests);
  }

  /** The results of each test's latest run. */
  List<TestResult> results() {
    return tests.stream().flatMap(test -> latest.getOrDefault(test, List.of()).stream()).toList();
  }

  /** Runs a test and gives the worst of its outcomes. */
  synchronized Status run(TestCase test) {
    var recorder = new Recorder(test);
    launcher.execute(
        request(List.of(DiscoverySelectors.selectUniqueId(test.uniqueId()))), recorder);
    latest.put(test, List.copyOf(recorder.results));
    return recorder.results.stream()
        .map(TestResult::status)
        .max(Comparator.naturalOrder())
        .orElse(Status.SKIPPED);
  }

  private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request().selectors(selectors).build();
  }

  private static final class Recorder implements TestExecutionListener {
    private final TestCase test;
    private final Map<TestIdentifier, Long> starts = new ConcurrentHashMap<>();
    private final List<TestResult> results = new CopyOnWriteArrayList<>();

    Recorder(TestCase test) {
      this.test = test;
    }

    @Override
    public void executionStarted(TestIdentifier started) {
      starts.put(started, System.nanoTime());
    }

    @Override
    public void executionSkipped(TestIdentifier skipped, String reason) {
      results.add(new TestResult(test, skipped.getDisplayName(), Status.SKIPPED, 0, reason));
    }

    @Override
    public void executionFinished(TestIdentifier finished, TestExecutionResult result) {
      Status status =
          switch (result.getStatus()) {
            case SUCCESSFUL -> Status.PASSED;
            case ABORTED -> Status.SKIPPED;
            case FAILED -> Status.FAILED;
          };
      // A class whose set-up fails has no test that finishes, so its own failure is the result.
      if (finished.isTest() || status != Status.PASSED) {
        long now = System.nanoTime();
        long millis = TimeUnit.NANOSECONDS.toMillis(now - starts.getOrDefault(finished, now));
        String message = result.getThrowable().map(Throwable::toString).orElse(null);
        results.add(new TestResult(test, finished.getDisplayName(), status, millis, message));
      }
    }
  }
}
