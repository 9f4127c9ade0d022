package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.app.LegacyApplication;
import java.util.logging.Handler;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class RqlAppStateTest {
  @Test
  void aBuildThatFailsLeavesNoLogHandlerBehind() {
    Handler[] before = Logger.getLogger("").getHandlers();
    RqlAppState.Builder builder =
        RqlAppState.builder(new LegacyApplication())
            .engine(engine -> engine.source("a..b", () -> 1));
    assertThatThrownBy(builder::build).hasMessageContaining("a..b");
    assertThat(Logger.getLogger("").getHandlers()).containsExactlyInAnyOrder(before);
  }
}
