package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.access.AccessPolicy;
import org.rql4j.access.SecretRule;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.internal.type.Secrets;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;

/** Checks the rule both ways: no secret shows, and no ordinary value is masked. */
class SecretRuleTest {
  private static final SecretRule RULE = new Secrets(AccessPolicy.defaults());
  private static final Pattern MARKED = Pattern.compile("«[^»]*»");

  /** Each secret stands between « and ». */
  static Stream<String> textsWithSecrets() {
    return """
        postgres://app:«hunter2»@db:5432/shop
        redis://:«hunter2»@cache:6379
        amqp://app:«p@ss/w#rd»@mq/vhost
        mongodb://app:«hunter2»@h1:27017,h2:27017/db?replicaSet=rs0
        https://«ghp_a1B2c3D4e5F6g7H8i9J0k1L2»@git.example/x.git
        https://«0f3a9c1b7d5e4f2a8b6c0d9e1f3a5b7c»@errors.example/42
        jdbc:mysql://db/shop?user=app&password=«hunter2»&useSSL=true
        jdbc:sqlserver://db:1433;user=sa;password=«hunter 2»;encrypt=true
        jdbc:oracle:thin:scott/«tiger»@db:1521:orcl
        app:«hunter2»@tcp(db:3306)/shop
        Server=db;User Id=sa;Password=«hunter2»;Encrypt=True
        Server=db; Password = «hunter2»
        Driver={SQL Server};UID=sa;PWD=«{hun;ter2}»;
        AccountName=shop;AccountKey=«Zm9vYmFyMTIzNDU2Nzg5MGFiY2RlZg==»;EndpointSuffix=core.example
        https://files.example/a?sv=2024&sig=«Zm9vYmFyMTIzNDU2Nzg5MGFi%3D»&sp=r
        https://app.example/cb#access_token=«hunter2»&type=bearer
        /cart;jsessionid=«1A2B3C»
        host=db password=«hunter2» dbname=shop
        host=db password=«'hunter 2'»
        pwd=«x»
        password=«$2a$10$abc»
        password=«*x»
        password=«nope»
        password=«@home»
        password=«"no way"»
        password=«" x"»
        {"password":«"&x"»}
        --password=«hunter2»
        tool --user ada --password «hunter2» --verbose
        java -Ddb.password=«hunter2» -jar app.jar
        keytool -list -storepass «changeit»
        mysql -u root -p«hunter2» shop
        curl -s -u ada:«hunter2» https://shop.example/
        docker login -u ada -p «hunter2» registry.example
        export AWS_SECRET_ACCESS_KEY=«wJalr/K7MDENG»
        Authorization: «Basic YWRhOmh1bnRlcjI=»
        sent the header Authorization: «Bearer abcdef» to the gateway
        Cookie: «theme=dark; SID=abc»
        Bearer «mF_9.B5f-4.1JqM»
        «eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl»
        Using generated security password: «8e557245-73e2»
        password: «swordfish»
        Login[user=ada, password=«hunter2»]
        {db.password=«hunter2», db.user=ada}
        {"user":"ada","password":«"hun\\"ter2"»,"n":1}
        {\\"password\\":«\\"hunter2\\"»}
        {"name":"DB_PASSWORD","value":«"hunter2"»}
        <property name="password" value=«"hunter2"»/>
        <wsse:Password>«hunter2»</wsse:Password>
        Illegal character at index 7: http://ada:«hunter2»@shop example
        «-----BEGIN RSA PRIVATE KEY-----MIIEow»-----END RSA PRIVATE KEY-----
        """
        .lines();
  }

  @ParameterizedTest
  @MethodSource("textsWithSecrets")
  void aValueWithASecretIsMaskedAndALogLineLosesOnlyTheSecret(String marked) {
    String text = marked.replaceAll("[«»]", "");
    assertThat(Sample.of(Map.of("note", text)).table("xs"))
        .contains("note:error(permission-denied)");
    assertThat(RULE.redact(text)).isEqualTo(MARKED.matcher(marked).replaceAll("***"));
    assertThat(RULE.isSecret("note", RULE.redact(text))).isFalse();
  }

  static Stream<String> ordinaryTexts() {
    return """
        ssh://git@host/x
        git@host:team/x.git
        https://shop.example:8443/users/ada@mail.example
        https://[::1]:8443/@ada
        file://C:/users/ada@home
        jdbc:sqlserver://db:1433;user=ada@corp;integratedSecurity=true
        jdbc:oracle:thin:@//db:1521/orcl
        jdbc:h2:mem:test;USER=sa;PASSWORD=;DB_CLOSE_DELAY=-1
        jdbc:mysql://db/shop?allowPublicKeyRetrieval=true&password=&useSSL=false
        postgres://app:${DB_PASSWORD}@db/shop
        http://token:8080/health
        arn:aws:secretsmanager:eu-west-1:123:secret:prod/db
        2027-01-04T19:02:11Z
        550e8400-e29b-41d4-a716-446655440000
        Access denied for user 'root'@'localhost' (using password: YES)
        update users set password=? where id=?
        if (password == null) Token::parse
        password: must not be blank
        Invalid token: expired
        Enter your password:
        tokenCount=5 passwordMinLength=8 primaryKey=id maxTokens=100
        --password-file /run/secrets/db --password-stdin --token --verbose
        --password=$(DB_PASSWORD)
        docker run -u 1000:1000 -p 8080:80 shop
        kubectl get secret db -o yaml
        PWD=/home/ada
        Server=db;Password=;User Id=sa
        {"password":"","token":null,"url":"http://h/?password="}
        "Authorization": "Bearer ${API_TOKEN}"
        auth=oauth2 session=morning
        Basic authentication failed
        Bearer tokens are required
        sk-learn-is-a-library-for-machine-learning
        {"name":"DB_HOST","value":"db"}
        <credentials><user>ada</user></credentials>
        -----BEGIN CERTIFICATE-----MIIB-----END CERTIFICATE-----
        at com.shop.Token.parse(Token.java:12)
        """
        .lines();
  }

  @ParameterizedTest
  @MethodSource("ordinaryTexts")
  void ordinaryTextIsLeftAlone(String text) {
    assertThat(Sample.of(Map.of("note", text)).run("xs | get note").items()).containsExactly(text);
    assertThat(RULE.redact(text)).isEqualTo(text);
  }

  @Test
  void aLogLineLosesATokenAnywhereButASentenceIsNoSecret() {
    assertThat(RULE.redact("retrying with Bearer abc123def456 now"))
        .isEqualTo("retrying with Bearer *** now");
    assertThat(RULE.isSecret("subject", "Reset your password: click here")).isFalse();
  }

  @Test
  void namesAreJudgedByTheirEnding() {
    assertThat(
            """
            Authorization Proxy-Authorization Cookie Set-Cookie sessionId JSESSIONID passwordHash
            secretValue signingKey privateKeyPem passwordBytes pwd DB_PASS password2 X-CSRF-Token
            password_confirmation spring.datasource.password server.ssl.key-store-password
            SECRET_KEY_BASE
            """
                .split("\\s+"))
        .allMatch(RULE::isSecretName);
    assertThat(
            """
            tokenCount passwordMinLength primaryKey publicKey key tokens tokenType secretName
            passwordEncoder compass renderPass fortuneCookie author value hash commitHash
            token-uri authorization-grant-type server.servlet.session.cookie.name
            """
                .split("\\s+"))
        .noneMatch(RULE::isSecretName);
  }

  /** In these files each secret has "hunter" in it, and each ordinary text "plain". */
  @ParameterizedTest
  @ValueSource(strings = {"har", "kubernetes", "properties"})
  void filesShowAllButTheirSecrets(String name) throws IOException {
    var mapper = new ObjectMapper();
    byte[] json;
    try (InputStream in = getClass().getResourceAsStream("secrets/" + name + ".json")) {
      json = in.readAllBytes();
    }
    for (Object data : List.of(mapper.readTree(json), mapper.readValue(json, Object.class))) {
      Engine engine = Engine.builder().source("xs", () -> List.of(data)).build();
      var shown = new StringBuilder();
      for (String query : List.of("xs", "xs | recurse", "xs | recurse | get $.values()")) {
        QueryOptions all =
            QueryOptions.defaults()
                .withBudget(Budget.MAX_ROWS, 1000)
                .withBudget(Budget.TIMEOUT_MS, 60_000);
        shown.append(AgentFormat.render(engine.execute(query, all), OutputFormat.JSON));
      }
      assertThat(shown).doesNotContain("hunter");
      Pattern.compile("plain\\d+")
          .matcher(mapper.readTree(json).toString())
          .results()
          .forEach(plain -> assertThat(shown).containsPattern(plain.group() + "\\b"));
      assertThat(engine.execute("xs | recurse | where value contains 'hunter' | count").value())
          .isEqualTo(0L);
    }
  }

  record Header(String name, String value) {}

  record Password(String hash, String salt) {}

  record Credentials(String user, String password) {}

  record Cookie(String name, String value) {}

  record Token(String kind, String value) {}

  record User(Password password, Credentials credentials, Cookie last, Token word) {}

  @Test
  void aPairOfAnyClassIsJudgedByItsName() {
    Sample headers = Sample.of(new Header("Authorization", "z"), new Header("Accept", "a"));
    assertThat(headers.table("xs | select name value"))
        .contains("Authorization|error(permission-denied)", "Accept|a");
    assertThat(headers.run("xs | where value > 'b' | count").value()).isEqualTo(0L);
    assertThat(headers.json("xs | where value == 'y'")).doesNotContain("\\\"z\\\"");
  }

  @Test
  void anObjectIsMaskedWholeUnlessItNamesItsOwnSecret() {
    var user =
        new User(
            new Password("hunter1", "hunter2"),
            new Credentials("ada", "hunter3"),
            new Cookie("SID", "hunter4"),
            new Token("keyword", "if"));
    assertThat(Sample.of(user).json("xs | recurse"))
        .doesNotContain("hunter")
        .contains("ada", "SID", "\"if\"");
  }

  @Test
  void renamingAPairDoesNotUnmaskIt() {
    var pair = new HashMap<>(Map.of("name", "DB_PASSWORD", "value", "hunter2"));
    var pairs = new ArrayList<>(List.of(pair));
    Engine engine = Engine.builder().source("xs", () -> pairs).mutations(true).build();
    for (String stage : List.of("set name = 'x'", "set value = 'x'", "get $ | set value = 'x'")) {
      assertThat(
              engine
                  .execute("xs | " + stage, QueryOptions.defaults().withMutation(true))
                  .diagnostics())
          .anyMatch(each -> each.isError() && each.code() == Code.PERMISSION_DENIED);
    }
    assertThat(pair).containsEntry("name", "DB_PASSWORD").containsEntry("value", "hunter2");
    IntStream.range(0, 100).forEach(i -> pair.put("pad" + i, ""));
    assertThat(Sample.over(pairs).json("xs | select value")).doesNotContain("hunter2");
  }

  public static final class Door {
    private final String password = "hunter2";

    public int getCode() {
      return Integer.parseInt(password);
    }

    public int getLink() {
      throw new IllegalStateException("no route to host=db pwd=other");
    }
  }

  @Test
  void anExceptionKeepsItsMessageButNotItsSecret() {
    assertThat(Sample.of(new Door()).json("xs | select code link"))
        .contains("NumberFormatException", "no route to host=db pwd=***")
        .doesNotContain("hunter2", "other");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a://b:c", "pwd=*,", "sig=", " -", "curl ", "<pwd>", "value=", "=  ", "a-", "eyJ"})
  void repeatedTextTakesNoQuadraticTimeAndNoStack(String part) {
    String text = "x -y @(" + part.repeat(100_000 / part.length());
    assertThat(RULE.redact(text)).startsWith("x -y");
    assertThat(RULE.redact("-----BEGIN PRIVATE KEY-----" + text)).startsWith("***");
  }
}
