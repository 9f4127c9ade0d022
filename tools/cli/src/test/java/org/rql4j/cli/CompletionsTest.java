package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.demo.DemoModule;
import org.rql4j.demo.world.World;

class CompletionsTest {
  private static final Completions DEMO =
      new Completions(
          Engine.builder().module(new DemoModule(World.generate(300, 42))).mutations(true).build()
              ::schema);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          ob -> objects
          world.f -> find
          roots | count; ro -> roots
          objects | gr -> group-by
          objects | where he -> health
          objects | where $ is Prop and he -> ''
          objects | where name == "a|b" and max -> maxHealth
          objects | where name == "he -> ''
          objects | select transform.p -> position
          objects | select transform.position.x -> x
          objects | get components | where in -> intensity
          objects | get components | select gameObject.na -> name
          objects | where $ is En -> Enemy
          objects | where faction == "U -> UNDEAD
          objects | select $r -> $ref
          editor | call cr -> createGameObject
          objects | jo -> join
          objects | join r = ro -> roots
          objects | join r = roots on r.na -> name
          objects | join root = roots on true | get root.components | where in -> intensity
          objects | where name in (ro -> roots
          objects | where name in (roots | me -> median
          objects | where name in (roots | get name) and he -> health
          objects | select n=(components | where in -> intensity
          objects | select n=(components | where $o -> $outer
          objects | select n=(components | where $outer.he -> health
          objects | where minu -> minutes
          :sc -> schema
          :schema Li -> Light
          """)
  void completesTheLastWord(String typed, String expected) {
    assertThat(String.join(" ", complete(DEMO, typed))).isEqualTo(expected);
  }

  @Test
  void readsMembersOfGenericTypesAndOfSingleObjects() {
    var shop = new Shop(Map.of(), List.of());
    var completions =
        new Completions(Engine.builder().source("my.shop", () -> shop).build()::schema);
    assertThat(complete(completions, "my.shop.")).containsExactly("lines", "stock");
    assertThat(complete(completions, "my.shop.lines | where q")).containsExactly("quantity");
    assertThat(complete(completions, "my.shop.lines | where added.da"))
        .containsExactly("day", "dayOfWeek", "date");
  }

  public record Shop(Map<String, List<Line>> stock, List<Line> lines) {}

  public record Line(int quantity, Instant added) {}

  private static List<String> complete(Completions completions, String typed) {
    int start = Completions.wordStart(typed);
    return completions.after(typed.substring(0, start)).stream()
        .filter(word -> word.startsWith(typed.substring(start)))
        .toList();
  }
}
