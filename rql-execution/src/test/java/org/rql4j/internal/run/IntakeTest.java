package org.rql4j.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;

class IntakeTest {
  private static String shown(Object value, int wrappers) {
    Object wrapped = value;
    for (int i = 0; i < wrappers; i++) {
      wrapped = Optional.of(wrapped);
    }
    List<Object> items = List.of(wrapped);
    Engine engine = Engine.builder().source("xs", () -> items).build();
    return AgentFormat.render(engine.execute("xs"), OutputFormat.TABLE);
  }

  @Test
  void theLimitOnWrappersIsTheSameWhateverTheyHold() {
    for (Object value : List.of(7, "seven", 7.5f)) {
      assertThat(shown(value, 32)).isEqualTo("1 result\n" + value);
      assertThat(shown(value, 33)).contains("wrapped more than 32 times");
    }
  }
}
