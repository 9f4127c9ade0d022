package org.rql4j.spring.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class PropertiesTest {
  private final Application app = new Application();

  private void define(Map<String, Object> variables, Map<String, Object> file) {
    var sources = app.context.getEnvironment().getPropertySources();
    sources.replace(
        "systemEnvironment", new SystemEnvironmentPropertySource("systemEnvironment", variables));
    sources.addLast(new MapPropertySource("file", file));
  }

  @AfterEach
  void stop() {
    app.close();
  }

  @ParameterizedTest
  @CsvSource({
    "SHOP_MAX_ITEMS, shop.max-items",
    "SHOP_MAXITEMS, shop.max-items",
    "SHOP_MAXITEMS, shop.maxItems",
    "shop_maxitems, shop.max_items",
    "SHOP_TILLS_0_NAME, shop.tills[0].name",
    "SHOP_TILLS_0_, shop.tills[0]"
  })
  void aVariableOverridesTheFileInEachSpellingThatBinds(String variable, String name) {
    define(Map.of(variable, "2"), Map.of(name, 5));
    assertThat(
            app.rows(
                "properties | where source != 'systemProperties' | select name value source overrides[0].value"))
        .singleElement()
        .asString()
        .matches("\"?\\Q" + name + "\\E\"?\\|\"?2\"?\\|systemEnvironment\\|\"?5\"?");
  }

  @Test
  void theProcessesOtherVariablesAreShownOnlyByName() {
    define(
        Map.of("STRIPE", "sk_live", "SERVER_PORT", "x", "SHOP_OPEN", "y"), Map.of("shop.a", "z"));
    assertThat(app.rows("properties | where source != 'systemProperties' | select name value"))
        .containsExactly("server.port|x", "shop.a|z", "shop.open|y");
    assertThat(app.rows("spring.property('java.vm.name') | select source"))
        .containsExactly("systemProperties");
  }

  @Test
  void aSecretIsMaskedWhereverAPlaceholderTakesIt() {
    define(
        Map.of("DB_PASSWORD", "hunter2", "SHOP_API_KEY", "hunter3"),
        Map.of(
            "shop.api-key",
            "hunter4",
            "shop.login",
            "${shop.inner}",
            "shop.inner",
            "x${DB_PASSWORD}",
            "shop.url",
            "jdbc:postgresql://db/shop?user=a&password=hunter5",
            "shop.loop",
            "${shop.loop}",
            "shop.name",
            "Corner",
            "shop.allow-credentials",
            true,
            "shop.sign",
            "${shop.name} shop"));
    assertThat(app.ask("properties | select name value overrides"))
        .contains(
            "shop.sign|Corner shop",
            "shop.allow-credentials|true",
            "${shop.loop}",
            "//db/shop?user=a&password=***",
            "shop.login|error(permission-denied)")
        .doesNotContain("hunter");
    assertThat(app.ask("properties | where value contains 'hunter' | count")).endsWith("0");
    assertThat(app.ask("spring.property('DB_PASSWORD') | select value")).doesNotContain("hunter");
  }
}
