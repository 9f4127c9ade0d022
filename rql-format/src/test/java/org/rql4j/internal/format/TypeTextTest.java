package org.rql4j.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.internal.format.TypeText.Mark;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.result.TypeDescriptor.MemberDescriptor;

class TypeTextTest {
  private static final MemberDescriptor HP = new MemberDescriptor("hp", "int", true, false, null);
  private static final MemberDescriptor MESH =
      new MemberDescriptor("mesh", "Mesh", false, true, "slow");
  private static final TypeDescriptor ENEMY =
      new TypeDescriptor(
          "Enemy", null, "struct", "a\nfoe", null, List.of(), List.of(HP), List.of("hit()"));
  private static final TypeDescriptor BOSS =
      new TypeDescriptor(
          "Boss",
          "Enemy",
          "object",
          null,
          null,
          List.of(),
          List.of(HP, MESH),
          List.of("hit()", "roar()"));

  @Test
  void marksMembersOnRequest() {
    assertThat(TypeText.line(BOSS, Mark.READ_ONLY, Mark.EXPLICIT_ONLY))
        .isEqualTo(
            "Boss : Enemy {hp int, mesh Mesh ro explicit-only (slow)} methods: hit() | roar()");
  }

  @Test
  void aDerivedLineOmitsWhatTheBaseShows() {
    assertThat(TypeText.derivedLine(BOSS, ENEMY))
        .isEqualTo("Boss : Enemy {mesh Mesh (slow)} +methods: roar()");
  }

  @Test
  void describePrintsOneUnmarkedLinePerType() {
    var mood =
        new TypeDescriptor(
            "Mood", null, "enum", null, null, List.of("Calm", "Angry"), List.of(), List.of());
    var result = new QueryResult(new Payload.Schema(List.of(mood, ENEMY, BOSS)), List.of(), null);
    assertThat(AgentFormat.render(result, OutputFormat.TABLE))
        .isEqualTo(
            """
            enum Mood: Calm Angry
            struct Enemy {hp int} methods: hit() — "a\\nfoe"
            Boss : Enemy {hp int, mesh Mesh (slow)} methods: hit() | roar()\
            """);
  }
}
