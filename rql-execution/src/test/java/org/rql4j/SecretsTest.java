package org.rql4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.access.AccessPolicy;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

class SecretsTest {
  private static final String SECRET = "hunter2";

  record Login(String user, String password) {}

  static class Account {
    public Object apiKey;

    Account(Object apiKey) {
      this.apiKey = apiKey;
    }
  }

  static Stream<Arguments> holders() throws IOException {
    var properties = new Properties();
    properties.put("db.password", SECRET);
    return Stream.of(
        arguments(new Login("ada", SECRET), "password"),
        arguments(new Account(SECRET.toCharArray()), "apiKey"),
        arguments(new Account(SECRET.getBytes(UTF_8)), "apiKey"),
        arguments(new Account(ByteBuffer.wrap(SECRET.getBytes(UTF_8))), "apiKey"),
        arguments(new Account(CharBuffer.wrap(SECRET)), "apiKey"),
        arguments(new Account(Optional.of(SECRET)), "apiKey"),
        arguments(new Account(new AtomicReference<>(SECRET)), "apiKey"),
        arguments(new Account(List.of(SECRET)), "apiKey"),
        arguments(new Account(Map.of("old", SECRET)), "apiKey"),
        arguments(Map.of("AWS_SECRET_ACCESS_KEY", SECRET), "AWS_SECRET_ACCESS_KEY"),
        arguments(Map.of("X-Api-Key", SECRET), "$['X-Api-Key']"),
        arguments(Map.of("apiKeys", List.of(SECRET)), "apiKeys"),
        arguments(Map.of("secrets", Map.of("db", SECRET)), "secrets"),
        arguments(Map.of("Token", SECRET), "token"),
        arguments(Map.of("token", SECRET), "$.values()[0]"),
        arguments(Map.of("token", SECRET), "$.first().value"),
        arguments(Map.entry("passwd", SECRET), "value"),
        arguments(properties, "$['db.password']"),
        arguments(
            new ObjectMapper().createObjectNode().put("client_secret", SECRET), "client_secret"),
        arguments(
            Map.of("k", new javax.crypto.spec.SecretKeySpec(SECRET.getBytes(UTF_8), "AES")), "k"),
        arguments(Map.of("url", URI.create("app://ada:" + SECRET + "@localhost/")), "url"),
        arguments(Map.of("url", "jdbc:h2:mem:a;password=" + SECRET), "url"));
  }

  @ParameterizedTest(name = "{index} {1}")
  @MethodSource("holders")
  void aSecretIsMaskedAtTheRead(Object holder, String path) {
    Sample sample = Sample.over(List.of(holder));
    assertThat(sample.run("xs | select " + path).rows().get(0))
        .singleElement()
        .isInstanceOfSatisfying(
            ErrorValue.class, error -> assertThat(error.code()).isEqualTo(Code.PERMISSION_DENIED));
    for (String probe :
        List.of(
            "% starts-with 'h'",
            "not (% starts-with 'h')",
            "len(%) > 0",
            "%[0] is not null",
            "% > ''",
            "% matches '.'")) {
      assertThat(sample.run("xs | where " + probe.replace("%", path) + " | count").value())
          .as(probe)
          .isEqualTo(0L);
    }
    for (String stages :
        List.of(
            "first",
            "get $",
            "recurse",
            "group-by %",
            "max %",
            "get %",
            "where %",
            "select ('' + %)",
            "select ref(%)",
            "where 'a' matches ('(' + %)")) {
      assertThat(sample.json("xs | " + stages.replace("%", path)))
          .as(stages)
          .doesNotContain(SECRET, "104,117");
    }
  }

  @Test
  void namingASecretWarnsOnce() {
    Sample logins = Sample.of(new Login("ada", "a"), new Login("bo", "b"));
    assertThat(logins.codes("xs | where password starts-with 'a' | count"))
        .containsExactly(Code.PERMISSION_DENIED);
    assertThat(logins.codes("xs")).isEmpty();
  }

  @Test
  void orderKeysAndEqualityRevealNothing() {
    Sample logins = Sample.of(new Login("ada", "z"), new Login("bo", "a"));
    assertThat(logins.run("xs | sort password | get user").items()).containsExactly("ada", "bo");
    assertThat(
            Sample.of(new Login("ada", "a"), new Login("ada", "b"))
                .run("xs | distinct | count")
                .value())
        .isEqualTo(
            Sample.of(new Login("ada", "a"), new Login("ada", "a"))
                .run("xs | distinct | count")
                .value());
    assertThat(
            Sample.of(List.of(new Login("ada", "a"), new Login("ada", "a")))
                .run("xs | where $[0] == $[1] | count")
                .value())
        .isEqualTo(0L);
  }

  @Test
  void numbersAndSimilarNamesAreNoSecrets() {
    assertThat(
            Sample.of(Map.of("token", 5, "passwordHint", "pet", "key", "k"))
                .cell("[token, passwordHint, $['key']]"))
        .isEqualTo("[5,pet,k]");
  }

  @Test
  void aHostAddsNamesAndReleasesMembers() {
    var policy = AccessPolicy.defaults().maskNames("user").reveal(Login.class, "password");
    assertThat(Sample.over(new Login("ada", SECRET), b -> b.access(policy)).table("xs"))
        .contains("{user:error(permission-denied),password:hunter2}");
  }
}
