package org.rql4j.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The targets throw on a finding. */
class SeedsTest {
  @Test
  void theParserWithstandsItsSeeds() {
    assertThat(Seeds.of("Parser", 200)).isNotEmpty().allSatisfy(ParserFuzzer::fuzzerTestOneInput);
  }

  @Test
  void thePlanDecoderWithstandsItsSeeds() {
    assertThat(Seeds.of("Plan", 200)).isNotEmpty().allSatisfy(PlanFuzzer::fuzzerTestOneInput);
  }

  @Test
  void theExecutorWithstandsItsSeeds() {
    assertThat(Seeds.of("Executor", 1000))
        .isNotEmpty()
        .allSatisfy(ExecutorFuzzer::fuzzerTestOneInput);
  }

  @Test
  void theTiersAgreeOnTheirSeeds() {
    assertThat(Seeds.of("Tiers", 300)).isNotEmpty().allSatisfy(TiersFuzzer::fuzzerTestOneInput);
  }

  @Test
  void changesWithstandTheirSeeds() {
    assertThat(Seeds.of("Change", 1000)).isNotEmpty().allSatisfy(ChangeFuzzer::fuzzerTestOneInput);
  }
}
