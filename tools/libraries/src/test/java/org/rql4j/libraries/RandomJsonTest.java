package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.Engine;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;

/** Trees and plain maps of the same data give the answers that plain Java computes from it. */
class RandomJsonTest {
  private static final List<String> KEYS =
      List.of(
          "node",
          "size",
          "count",
          "length",
          "class",
          "key",
          "value",
          "empty",
          "instance",
          "adapter",
          "items",
          "root");
  private static final ObjectMapper JACKSON = new ObjectMapper();

  private Random random;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("rql.seeds", 25));
  }

  private Map<String, Object> object(int depth) {
    var object = new LinkedHashMap<String, Object>();
    for (int i = random.nextInt(8); i > 0; i--) {
      object.put(key(), value(depth));
    }
    return object;
  }

  private Object value(int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 9)) {
      case 0 -> null;
      case 1 -> random.nextBoolean();
      case 2, 3, 4 -> random.nextInt(9);
      case 5 -> objects(3, depth - 1);
      default -> object(depth - 1);
    };
  }

  private List<Map<String, Object>> objects(int most, int depth) {
    return Stream.generate(() -> object(depth)).limit(1 + random.nextInt(most)).toList();
  }

  private String key() {
    return KEYS.get(random.nextInt(KEYS.size()));
  }

  private static List<Object> holdersOf(String json) throws IOException {
    return List.of(
        JACKSON.readTree(json),
        new tools.jackson.databind.ObjectMapper().readTree(json),
        JsonParser.parseString(json),
        JACKSON.readValue(json, List.class),
        new Gson().fromJson(json, List.class));
  }

  private static Stream<Map<?, ?>> walk(Object value) {
    if (value instanceof Map<?, ?> map) {
      return Stream.concat(Stream.of(map), map.values().stream().flatMap(RandomJsonTest::walk));
    }
    return value instanceof List<?> list
        ? list.stream().flatMap(RandomJsonTest::walk)
        : Stream.empty();
  }

  private static long sum(Stream<?> values) {
    return values.mapToLong(value -> value instanceof Integer n ? n : 0).sum();
  }

  /** What {@code a.b} gives, as far as that is a number. */
  private static Object path(Map<?, ?> item, String a, String b) {
    if (item.get(a) instanceof List<?> list) {
      return b.equals("count") || b.equals("length") ? list.size() : null;
    }
    return item.get(a) instanceof Map<?, ?> inner ? inner.get(b) : null;
  }

  /** What {@code a.sum(b)} gives: the item's own {@code b} counts only if no element has one. */
  private static long innerSum(Map<?, ?> item, String a, String b) {
    if (!(item.get(a) instanceof List<?> list)) {
      return 0;
    }
    List<Map<?, ?>> elements = list.stream().<Map<?, ?>>map(each -> (Map<?, ?>) each).toList();
    boolean own = elements.stream().anyMatch(each -> each.containsKey(b));
    return sum(elements.stream().map(each -> own ? each.get(b) : item.get(b)));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void allHoldersAgreeWithEachOtherAndWithJava(int seed) throws IOException {
    random = new Random(seed);
    List<Map<String, Object>> data = objects(40, 3);
    List<Engine> engines =
        holdersOf(JACKSON.writeValueAsString(data)).stream().map(Engines::engineOver).toList();
    for (int round = 0; round < 12; round++) {
      String a = key();
      String b = key();
      var expected = new LinkedHashMap<String, Long>();
      expected.put("xs | sum A", sum(data.stream().map(item -> item.get(a))));
      expected.put("xs | sum A.B", sum(data.stream().map(item -> path(item, a, b))));
      expected.put("xs | sum $['A'].B", sum(data.stream().map(item -> path(item, a, b))));
      expected.put("xs | select x=A | sum x.B", sum(data.stream().map(item -> path(item, a, b))));
      expected.put("xs | recurse | sum A", sum(walk(data).map(item -> item.get(a))));
      expected.put("xs | recurse | recurse | count", walk(data).count());
      expected.put(
          "xs | where has(A) | count", data.stream().filter(item -> item.containsKey(a)).count());
      expected.put(
          "xs | where A > 3 | count",
          data.stream().filter(item -> item.get(a) instanceof Integer n && n > 3).count());
      expected.put(
          "xs | group-by A | count", data.stream().map(item -> item.get(a)).distinct().count());
      expected.put(
          "xs | where A is List | sum A.sum(B)",
          data.stream().mapToLong(item -> innerSum(item, a, b)).sum());
      expected.forEach(
          (query, answer) ->
              assertThat(agreed(engines, query, a, b).payload())
                  .as("%s with %s, %s", query, a, b)
                  .isEqualTo(new Payload.Scalar(answer)));
      for (String query :
          List.of(
              "xs",
              "xs | select A B.A $",
              "xs | get A",
              "xs | get A | select key value.B",
              "xs | recurse A | select $depth $path",
              "xs | distinct A | select A.keys() len(B)",
              "xs | sort A.count() desc | first 5",
              "xs | describe")) {
        assertThat(agreed(engines, query, a, b).ok()).as(query).isTrue();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aWriteAndItsUndoChangeEachHolderAlike(int seed) throws IOException {
    random = new Random(seed);
    String a = key();
    String b = key();
    Map<String, Object> item = object(2);
    Map<String, Object> inner = object(1);
    item.put(a, inner);
    String before = JACKSON.writeValueAsString(List.of(item));
    inner.put(b, Map.of("node", List.of(1, "x")));
    for (Object holder : holdersOf(before).subList(0, 3)) {
      Engines xs = Engines.over(holder);
      assertThat(xs.change("xs | set %s.%s = {node: [1, 'x']}".formatted(a, b)))
          .startsWith("1 result");
      assertThat(JACKSON.readTree(holder.toString())).isEqualTo(JACKSON.valueToTree(List.of(item)));
      assertThat(xs.engine().history().undo().ok()).isTrue();
      assertThat(holder.toString()).isEqualTo(before);
    }
  }

  private static QueryResult agreed(List<Engine> engines, String template, String a, String b) {
    String query = template.replace("A", a).replace("B", b);
    QueryResult first = engines.get(0).execute(query);
    for (Engine engine : engines) {
      QueryResult result = engine.execute(query);
      assertThat(result.payload())
          .as("%s on holder %s", query, engines.indexOf(engine))
          .isEqualTo(first.payload());
    }
    return first;
  }
}
