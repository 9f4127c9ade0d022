package org.rql4j.benchmarks.features;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FeaturesTest {
  private static final Fixture FIXTURE = new Fixture(400);

  @ParameterizedTest
  @EnumSource
  void eachQueryGivesTheAnswerOfPlainJava(Feature feature) {
    assertThat(((Number) FIXTURE.engine.execute(feature.rql).value()).doubleValue())
        .isPositive()
        .isEqualTo(PlainJava.answer(feature, FIXTURE).doubleValue());
  }
}
