package org.rql4j.conformance;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

class VectorsTest {
  private static final Path VECTORS = Repository.VECTORS;

  /** Read once, because mutation testing calls the factory anew for each case. */
  private static final List<Check> GOLDEN = Conformance.of(VECTORS).checks();

  @TestFactory
  Stream<DynamicTest> golden() {
    return tests(GOLDEN);
  }

  @Tag("repeated")
  @TestFactory
  Stream<DynamicTest> published() {
    Path folder = Repository.ROOT.resolve("../shared/vectors").normalize();
    assumeTrue(Files.isDirectory(folder), "skipped: the published vectors are not in " + folder);
    return tests(Conformance.of(folder).checks());
  }

  @Tag("repeated")
  @TestFactory
  Stream<DynamicTest> myModuleKeepsTheProtocol() {
    Conformance suite = Conformance.of(VECTORS).configure(engine -> engine.module(new MyModule()));
    return suite.checks().stream().map(check -> dynamicTest(check.name(), check::verify));
  }

  private static Stream<DynamicTest> tests(List<Check> checks) {
    return checks.stream().map(check -> dynamicTest(check.name(), check::verify));
  }

  /** An adapter that matches every value and answers nothing must change no result. */
  private static final class MyModule implements RqlModule {
    @Override
    public void configure(ModuleContext context) {
      context.addAdapter(
          new TypeAdapter<Object>(Object.class) {
            @Override
            public Object encode(Object value, Kernel kernel) {
              return null;
            }

            @Override
            public Boolean equal(Object value, Object other, Kernel kernel) {
              return null;
            }

            @Override
            public Coerced<Object> coerce(Object value, Type type, Kernel kernel) {
              return Coerced.declined();
            }
          });
    }
  }
}
