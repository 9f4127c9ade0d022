package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;

/**
 * Each kind of hint that proposes query text is followed. The part of a query between ⟦ and ⟧ is
 * replaced by the hint's first words in backticks, and the query then has to give the right ids.
 */
class FollowedHintsTest {
  private static final Pattern PROPOSAL = Pattern.compile(" — hint: [^`]*`([^`]+)`");

  enum State {
    OPEN,
    SHUT
  }

  record Person(int id, String name) {}

  record Size(int width, int height) {}

  record Box(
      int id,
      String name,
      String serial,
      int weight,
      boolean sealed,
      State state,
      List<String> tags,
      List<Integer> scores,
      Map<String, Integer> stock,
      Person owner,
      List<Person> guests,
      Size size,
      Optional<String> note) {}

  private static final Person ADA = new Person(7, "Ada");
  private static final Person BO = new Person(8, "Bo");
  private static final List<Box> BOXES =
      List.of(
          new Box(
              1,
              "Lamp 5",
              "63",
              70,
              true,
              State.OPEN,
              List.of("red", "big"),
              List.of(1, 5),
              Map.of("pen", 2),
              ADA,
              List.of(ADA, BO),
              new Size(9, 1),
              Optional.of("x")),
          new Box(
              2,
              " ",
              "250000",
              12,
              false,
              State.SHUT,
              List.of("big"),
              List.of(9),
              Map.of(),
              BO,
              List.of(BO),
              new Size(3, 4),
              Optional.empty()));

  private final AgentTools tools =
      AgentTools.of(Engine.builder().source("boxes", () -> BOXES).build());

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      ⟦serial > 100000⟧ => 2
      ⟦100000 >= serial⟧ => 1
      ⟦serial < weight⟧ => 1
      ⟦weight > serial⟧ => 1
      ⟦serial == 63⟧ => 1
      ⟦serial != 63⟧ => 2
      ⟦name contains 5⟧ => 1
      serial in ⟦[63, 64]⟧ => 1
      weight in ⟦["12"]⟧ => 2
      ⟦weight > "20"⟧ => 1
      ⟦weight starts-with "7"⟧ => 1
      ⟦sealed == "no"⟧ => 2
      ⟦state matches "^O"⟧ => 1
      ⟦serial == ["63"]⟧ => 1
      ⟦serial != ["63"]⟧ => 2
      ⟦tags == "red"⟧ => 1
      ⟦tags != "red"⟧ => 2
      ⟦tags > 1⟧ => 1
      ⟦tags ends-with "d"⟧ => 1
      ⟦scores > 5⟧ => 2
      ⟦scores != 5⟧ => 2
      ⟦scores contains "5"⟧ => 1
      ⟦stock > 0⟧ => 1
      ⟦owner == "Bo"⟧ => 2
      ⟦owner == 7⟧ => 1
      ⟦owner != "Person#7"⟧ => 2
      ⟦owner starts-with "A"⟧ => 1
      ⟦guests == "Ada"⟧ => 1
      ⟦guests != "Ada"⟧ => 2
      ⟦guests contains 7⟧ => 1
      ⟦size⟧ > 5 => 1
      ⟦"amp" in name⟧ => 1
      ⟦name == "L*"⟧ => 1
      ⟦name == "%5"⟧ => 1
      ⟦name == "amp"⟧ => 1
      state == ⟦SHUT⟧ => 2
      state == ⟦State.SHUT⟧ => 2
      ⟦state.label⟧ == "OPEN" => 1
      ⟦b.weight⟧ < 20 => 2
      ⟦note⟧ => 1
      ⟦tags.size()⟧ == 1 => 2
      ⟦size(tags)⟧ == 1 => 2
      ⟦count(tags)⟧ == 2 => 1
      ⟦stock.isEmpty()⟧ => 2
      ⟦name.isBlank()⟧ => 2
      ⟦note.isPresent()⟧ => 1
      ⟦serial.equals("63")⟧ => 1
      ⟦name.equalsIgnoreCase("LAMP 5")⟧ => 1
      ⟦name.startsWith("La")⟧ => 1
      ⟦name.endsWith("5")⟧ => 1
      ⟦tags.includes("red")⟧ => 1
      ⟦stock.containsKey("pen")⟧ => 1
      ⟦name.toLowerCase()⟧ == "lamp 5" => 1
      ⟦name.toUpperCase()⟧ == "LAMP 5" => 1
      ⟦weight.toString()⟧ == "12" => 2
      ⟦owner.getClass().getSimpleName()⟧ == "Person" and sealed => 1
      ⟦tags.get(0)⟧ == "big" => 2
      ⟦note.get()⟧ == "x" => 1
      ⟦scores.getLast()⟧ == 5 => 1
      "pen" in ⟦stock.keySet()⟧ => 1
      ⟦note.orElse("none")⟧ == "none" => 2
      ⟦nvl(note, "none")⟧ == "none" => 2
      ⟦concat(id, weight)⟧ == "212" => 2
      ⟦scores.average()⟧ == 3 => 1
      ⟦scores.anyMatch($ < 3)⟧ => 1
      ⟦scores.allMatch($ > 3)⟧ => 2
      "Ada" in ⟦guests.map(name)⟧ => 1
      ⟦note.coalesce("y")⟧ == "y" => 2
      ⟦owner.getName()⟧ == "Bo" => 2
      ⟦owner.name()⟧ == "Bo" => 2
      """)
  void aMendedConditionPassesTheRightItem(String marked, String id) {
    assertThat(followed("boxes | where " + marked + " | get id")).isEqualTo("1 result\n" + id);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      ⟦boxes.stream().map(weight).sum()⟧ => 82
      ⟦boxes.map(weight).sorted().findFirst().max()⟧ => 12
      ⟦boxes.filter(sealed).count()⟧ => 1
      boxes | ⟦sort owner⟧ desc | first | max id => 2
      boxes | ⟦sort tags⟧ | first | max id => 2
      boxes | ⟦sort size⟧ | first | max id => 2
      boxes | group-by state | ⟦select weight⟧ | max avg => 70
      boxes | where ⟦serial.size⟧ > 2 | max id => 2
      boxes | ⟦where $ is Person⟧ | count => 2
      """)
  void aMendedPipelineGivesTheRightValue(String marked, String value) {
    assertThat(followed(marked)).isEqualTo(value);
  }

  private String followed(String marked) {
    String answer = ask(marked.replaceAll("[⟦⟧]", ""));
    var proposal = PROPOSAL.matcher(answer);
    assertThat(proposal.find()).as(answer).isTrue();
    return ask(
        marked.substring(0, marked.indexOf('⟦'))
            + proposal.group(1)
            + marked.substring(marked.indexOf('⟧') + 1));
  }

  private String ask(String query) {
    return tools.call(AgentTools.QUERY, Map.of("query", query), null).text();
  }
}
