package org.rql4j.spring.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.MapPropertySource;

class BeansTest {
  private final Application app = new Application();

  static class Shop {
    @Bean({"stock", "shelf"})
    Map<String, Integer> stock() {
      return new HashMap<>(Map.of("pen", 3));
    }

    @Bean
    String greeting() {
      return "hello";
    }

    @Bean
    Map<String, String> credentials() {
      return Map.of("ada", "hunter4");
    }

    @Bean
    byte[] salt() {
      return new byte[] {4, 2};
    }

    @Bean
    List<String> apiKeys() {
      return List.of("hunter2");
    }

    @Bean
    String login(@Value("${db.password}") String password) {
      return "sa:" + password;
    }

    @Bean
    @Lazy
    StringBuilder report() {
      throw new AssertionError("a query created a bean");
    }
  }

  @BeforeEach
  void start() {
    app.context
        .getEnvironment()
        .getPropertySources()
        .addLast(new MapPropertySource("file", Map.of("db.password", "hunter3")));
    app.context.registerBean("shop", Shop.class);
  }

  @AfterEach
  void stop() {
    app.close();
  }

  @Test
  void listsWhatTheConfigurationDeclaresButNoSecret() {
    assertThat(app.rows("beans | select name=(spring.beanName($))"))
        .containsExactly("shop", "stock", "greeting");
    assertThat(app.rows("spring.bean('shelf') | select key value")).containsExactly("pen|3");
  }

  @ParameterizedTest
  @CsvSource({
    "stok, did you mean stock?",
    "report, has not been created yet",
    "credentials, may hold a secret",
    "salt, may hold a secret",
    "login, may hold a secret",
    "apiKeys, may hold a secret",
    "systemEnvironment, name it in rql.beans"
  })
  void saysWhyABeanIsNotThere(String name, String reason) {
    assertThat(app.ask("spring.bean('" + name + "')")).contains(reason).doesNotContain("hunter");
  }
}
