package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RotationAdapterTest {
  private final RotationAdapter adapter = new RotationAdapter();

  @Test
  void anglesReadBackAsTheyWereWritten() {
    for (double[] angles :
        new double[][] {
          {0, 90, 0},
          {90, 0, 0},
          {0, 0, 90},
          {0, 30, -90},
          {0, 0, 88},
          {10, 20, 30},
          {0, 180, 0},
          {-45, -135, 0}
        }) {
      assertThat(adapter.read(adapter.build(angles))).containsExactly(angles);
    }
  }

  @Test
  void theAnglesOfAnyRotationGiveThatRotation() {
    var random = new Random(7);
    for (int i = 0; i < 2_000; i++) {
      double roll = i % 4 == 0 ? 90 * (1 - 2 * random.nextInt(2)) : random.nextDouble(-360, 360);
      Quaternion rotation =
          adapter.build(
              new double[] {random.nextDouble(-360, 360), random.nextDouble(-360, 360), roll});
      Quaternion rebuilt = adapter.build(adapter.read(rotation));
      var probe = new Vector3f(1, 2, 3);
      assertThat(rebuilt.mult(probe).distance(rotation.mult(probe))).isLessThan(1e-4f);
    }
  }
}
