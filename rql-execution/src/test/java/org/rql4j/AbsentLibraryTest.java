package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** Classes often mention types of an optional library, which the program may run without. */
class AbsentLibraryTest {
  /** Has the service, and no other class but the JDK's. */
  private static final class WithoutMetric extends ClassLoader {
    WithoutMetric() {
      super(null);
    }

    Class<?> service() throws IOException {
      try (InputStream file = MeteredService.class.getResourceAsStream("MeteredService.class")) {
        byte[] code = file.readAllBytes();
        return defineClass(null, code, 0, code.length);
      }
    }
  }

  @Test
  void aTypeArgumentThatIsAbsentCostsNoMember() throws Exception {
    Sample sample = Sample.of(new WithoutMetric().service().getConstructor().newInstance());
    assertThat(sample.lines("xs | select name len(gauges) len(counters)"))
        .containsExactly("mail|0|0");
  }
}
