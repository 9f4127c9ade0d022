package org.rql4j.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.result.RqlException;

class PlainJsonTest {
  @Test
  void writesWhatItReadsExactly() {
    String json =
        "{\"z\":[1,{\"a\":null},[],{}],\"n\":123456789012345678901,\"d\":0.10,\"s\":\"ü\\n\",\"b\":true}";
    assertThat(PlainJson.write(PlainJson.read(json))).isEqualTo(json);
    assertThat(PlainJson.read(" null ")).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "' ' | is empty",
        "[1 | end-of-input",
        "{} {} | Trailing",
        "{\"a\":1,\"a\":2} | Duplicate"
      })
  void namesWhatIsWrong(String json, String cause) {
    assertThatThrownBy(() -> PlainJson.read(json))
        .isInstanceOf(RqlException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesDeepNestingAndOtherObjects() {
    assertThatThrownBy(() -> PlainJson.read("[".repeat(100_000)))
        .hasMessageContaining("past a limit");
    assertThatThrownBy(() -> PlainJson.write(List.of(new Object())))
        .hasMessageContaining("not a JSON value");
  }
}
