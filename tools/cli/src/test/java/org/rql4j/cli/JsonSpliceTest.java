package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

class JsonSpliceTest {
  private static final List<String> GAPS =
      List.of("", "", " ", "\n  ", "\r\n\t", "/*,]*/", "// }\n");
  private static final List<String> LEAVES =
      List.of("1", "-20", "1e3", "0.50", "true", "null", "\"\"", "\"a\\\"]\"", "\"\\u00eb😀\"");

  private final ObjectMapper mapper =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();
  private final Random random = new Random(10);

  @Test
  void anyTextTakesAnyValueAndItsOwnLeavesItAsItIs() throws IOException {
    for (int round = 0; round < 3000; round++) {
      String text = value(3);
      JsonNode other = mapper.readTree(value(3));
      assertThat(spliced(text, mapper.readTree(text))).isEqualTo(text);
      assertThat(mapper.readTree(spliced(text, other)).toString())
          .as(text)
          .isEqualTo(other.toString());
    }
  }

  private String spliced(String text, JsonNode value) throws IOException {
    try (JsonParser parser = mapper.createParser(text.toCharArray())) {
      return new JsonSplice(mapper, text, parser).with(List.of(value));
    }
  }

  private String value(int depth) {
    if (depth == 0 || (depth < 3 && random.nextInt(3) == 0)) {
      return pick(GAPS) + pick(LEAVES) + pick(GAPS);
    }
    boolean object = random.nextBoolean();
    var parts = new StringJoiner(",");
    for (char key = 'a'; key < 'e'; key++) {
      if (random.nextInt(3) > 0) {
        parts.add(
            (object ? pick(GAPS) + '"' + key + '"' + pick(GAPS) + ':' : "") + value(depth - 1));
      }
    }
    String inside = parts + (parts.length() > 0 && random.nextInt(5) == 0 ? "," : "") + pick(GAPS);
    return pick(GAPS) + (object ? "{" + inside + "}" : "[" + inside + "]") + pick(GAPS);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
