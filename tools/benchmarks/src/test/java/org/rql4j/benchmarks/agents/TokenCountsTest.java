package org.rql4j.benchmarks.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class TokenCountsTest {
  private final TokenCounts counts = new TokenCounts();

  @Test
  void definitionsAndLanguageGuideFitIn1500Tokens() throws IOException {
    assertThat(counts.definitions() + counts.languageGuide()).isBetween(500, 1_500);
  }

  @Test
  void theGuideWithItsSourcesAndTypesFitsIn1000Tokens() {
    assertThat(counts.languageGuide()).isBetween(500, 1_000);
  }

  @Test
  void eachQuestionHasAFullAnswerThatIsShorterThanItsDump() throws IOException {
    assertThat(Question.ALL).hasSize(20);
    for (Question question : Question.ALL) {
      TokenCounts.Cost cost = counts.costOf(question);
      assertThat(cost.answer()).as(question.text()).isLessThan(cost.dump());
    }
  }
}
