package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.WRITE;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.result.QueryResult;

/** A change with one slip in it is refused, or does what the slipped text plainly says. */
@Tag("change.slip")
class SlipsTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  /** A name to misspell, or a text whose quotes to drop. */
  private static final Pattern SLIPPERY =
      Pattern.compile("\"\\w+\"|\\b(name|city|balance|active|tags|home|zip|lines|qty)\\b");

  private static final List<String> TESTS =
      List.of(
          "city == \"Oslo\"",
          "city != \"Oslo\"",
          "not (city == \"Bergen\")",
          "name != city",
          "balance > 10",
          "not (balance > 10)",
          "active",
          "not active",
          "home.zip != 1",
          "city in [\"Oslo\", \"Bodo\"]",
          "city not in [\"Oslo\", \"Bodo\"]",
          "not (tags contains \"new\")",
          "lower(name) != \"ada\"",
          "len(tags) != 1",
          "lines.any(qty > 1)",
          "not lines.any(qty > 1)",
          "lines.all(qty != 1)",
          "lines.count(qty > 1) == 0",
          "lines.sum(qty) < 2",
          "(active ? balance : 0) == 0");

  private static final List<String> PICKS =
      List.of("", "", "", " | sort balance desc | first 1", " | distinct city");

  private static final List<String> ASSIGNMENTS =
      List.of(
          "balance = 0",
          "name = \"Robert\"",
          "name = city",
          "name = name + \"son\"",
          "name = upper(city)",
          "balance = balance * 2",
          "balance = lines.sum(qty)",
          "city = active ? \"Oslo\" : \"Bodo\"",
          "active = city == \"Oslo\"",
          "active = not active",
          "tags = append(tags, \"late\")",
          "tags = [\"late\", city]",
          "home.zip = balance");

  public static final class Person {
    public String name;
    public String city;
    public int balance;
    public boolean active;
    public List<String> tags;
    public Home home;
    public List<Line> lines;
  }

  public static final class Home {
    public int zip;
  }

  public static final class Line {
    public int qty;
  }

  enum Form {
    OBJECTS,
    MAPS,
    JSON;

    Object of(JsonNode people) {
      return switch (this) {
        case OBJECTS -> MAPPER.convertValue(people, new TypeReference<List<Person>>() {});
        case MAPS -> MAPPER.convertValue(people, new TypeReference<List<Map<String, Object>>>() {});
        case JSON -> people.deepCopy();
      };
    }
  }

  private static ArrayNode people() {
    ArrayNode people = MAPPER.createArrayNode();
    List<String> cities = List.of("Oslo", "Bergen", "Oslo", "Bodo");
    for (int i = 0; i < cities.size(); i++) {
      ObjectNode person = people.addObject();
      person.put("name", List.of("Ada", "Bo", "Cy", "Di").get(i)).put("city", cities.get(i));
      person.put("balance", 7 * i).put("active", i % 2 == 0);
      person.putArray("tags").add(i < 2 ? "new" : "old");
      person.putObject("home").put("zip", i);
      person.putArray("lines").addObject().put("qty", i);
    }
    return people;
  }

  @ParameterizedTest
  @EnumSource
  void oneSlipNeverDoesWhatTheTextDoesNotSay(Form form) {
    var random = new Random(13);
    var data = new Object[1];
    Engine engine = over("none", List.of()).source("x", () -> data[0]).build();
    String before = MAPPER.valueToTree(form.of(people())).toString();
    int refused = 0;
    for (int round = 0; round < 400; round++) {
      String filter =
          pick(random, TESTS) + pick(random, List.of("", " and " + pick(random, TESTS)));
      String valid =
          "x | where " + filter + pick(random, PICKS) + " | set " + pick(random, ASSIGNMENTS);
      data[0] = form.of(people());
      change(engine, valid);
      String meant = MAPPER.valueToTree(data[0]).toString();

      MatchResult spot = pick(random, SLIPPERY.matcher(valid).results().toList());
      String slip = slipOf(random, spot.group());
      String query = valid.substring(0, spot.start()) + slip + valid.substring(spot.end());
      data[0] = form.of(people());
      QueryResult result = engine.execute(query, WRITE);
      JsonNode after = MAPPER.valueToTree(data[0]);
      if (!result.ok()) {
        refused++;
      } else if (query.matches(".*set (home\\.)?" + slip + " = .*") && form != Form.OBJECTS) {
        // A misspelt target plainly names a new key.
        after.findParents(slip).forEach(parent -> ((ObjectNode) parent).remove(slip));
      } else if (after.toString().equals(meant)) {
        // The slip was never evaluated, or made no difference.
        continue;
      }
      assertThat(after.toString()).as("%s%n%s", query, text(result)).isEqualTo(before);
    }
    assertThat(refused).isGreaterThan(250);
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String slipOf(Random random, String word) {
    if (word.startsWith("\"")) {
      return word.substring(1, word.length() - 1);
    }
    var letters = new StringBuilder(word);
    int at = random.nextInt(word.length());
    return (random.nextBoolean() ? letters.deleteCharAt(at) : letters.insert(at, 'x')).toString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set note = 'x'",
        "where not has(note) | set note = 'x'",
        "where note is null | set note = 'x'",
        "where is-null(home.note) | set home.note = 'x'",
        "set visits = coalesce(visits, 0) + 1",
        "where legacy == 5 or city == 'Oslo' | set balance = 1",
        "where name == 'Bo' and rare != 1 | set balance = 1"
      })
  void aKeyThatIsNotThereYetStillWorks(String stages) {
    ArrayNode people = people();
    ((ObjectNode) people.get(0)).put("rare", 1);
    assertThat(change(over(people), "x | " + stages)).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "where ctiy != 'Oslo' or city == 'Oslo' | set balance = 0",
        "where $['ctiy'] != 'Oslo' | set balance = 0",
        "where ctiy == 'Oslo' | set balance = 0",
        "set name = coalesce(note, ctiy)"
      })
  void aMisspeltKeyIsRefusedWithTheRightOne(String stages) {
    assertThat(refusal(over(people()), "x | " + stages))
        .contains("error unknown-member", "nothing was changed", "city");
  }

  @Test
  void anEmptyRecordTakesNoUnquotedText() {
    var empty = new ArrayList<>(List.of(MAPPER.createObjectNode()));
    assertThat(refusal(over(empty), "x | set name = Robert")).contains("as in \"Robert\"");
  }
}
