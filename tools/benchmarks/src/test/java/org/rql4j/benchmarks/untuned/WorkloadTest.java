package org.rql4j.benchmarks.untuned;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;

class WorkloadTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void bothTiersGiveTheAnswersOfPlainJava(long seed, @TempDir Path folder) throws Exception {
    Workload.compile(seed, 400, folder);
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      var workload = new Workload(seed, loader);
      for (Engine engine : List.of(workload.engine(-1), workload.engine(0))) {
        for (int query = 0; query < workload.queries.size(); query++) {
          int position = query;
          assertThatCode(() -> workload.check(engine, position)).doesNotThrowAnyException();
        }
      }
    }
  }
}
