package org.rql4j.benchmarks.peers;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContendersTest {
  @ParameterizedTest
  @EnumSource
  void everyContenderGivesTheAnswersOfTheHandLoop(Contender contender) {
    var objects = Arena.objects(600);
    for (Query query : Query.values()) {
      assertThatCode(
              () ->
                  Answers.check(
                      query,
                      contender.over(objects).prepare(query, " \t").call(),
                      HandLoops.answer(query, objects)))
          .doesNotThrowAnyException();
    }
  }

  @Test
  void aWrongAnswerIsRefused() {
    assertThatThrownBy(() -> Answers.check(Query.Q1, 3L, 4)).hasMessage("Q1 gave 3, not 4");
  }
}
