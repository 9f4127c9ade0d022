package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.annotation.RqlCallable;

class SecretsTest {
  public record Login(String user, String password) {
    public Login {
      if (user.isEmpty()) {
        throw new IllegalArgumentException("no user for " + password);
      }
    }
  }

  public static final class Account {
    public String note = "";
    public Object any;
    public String password = "hunter2";
    public String apiKey;
    public List<String> credentials = new ArrayList<>();
    public char[] secret = "hunter2".toCharArray();
    public Login login = new Login("ada", "hunter2");
    public Login spare;
    public Account twin;
    public List<String> urls = new ArrayList<>(List.of("https://ada:hunter2@shop.example/"));
    public Map<String, String> settings = new HashMap<>(Map.of("db.password", "hunter2"));
    public Map<String, String> labels = new HashMap<>();

    @RqlCallable
    public String currentToken() {
      return password;
    }

    @RqlCallable
    public String echo(List<String> texts) {
      return String.join("", texts).replace(':', ' ');
    }
  }

  private final Account account = new Account();
  private final Engine engine = over(account);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set password = 'x'",
        "set password = null",
        "set apiKey = 'x'",
        "set secret[0] = 'x'",
        "set credentials = ['x']",
        "set login.password = 'x'",
        "set spare = {user: 'bo', password: 'x'}",
        "set spare = login",
        "set any = [login]",
        "set twin = {spare: login}",
        "set twin = {labels: {token: 'x'}}",
        "set settings['db.password'] = 'x'",
        "set labels.token = 'x'",
        "set labels = {token: 'x'}",
        "get settings | set value = 'x'",
        "set urls[0] = 'x'",
        "set note = 'https://bo:x@shop.example/'"
      })
  void aSecretCannotBeSet(String stage) {
    assertThat(refusal(engine, "x | " + stage))
        .contains("error permission-denied")
        .doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set note = password",
        "set note = 'a' + password",
        "set labels = settings",
        "set any = settings",
        "set any = urls",
        "set labels = {a: login.password}",
        "call echo(urls)",
        "call echo([password])",
        "set login.user = ''"
      })
  void aSecretCannotBeCopiedOrQuoted(String stage) {
    assertThat(refusal(engine, "x | " + stage))
        .contains("coercion-failed")
        .doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"set login = null", "set settings = {}", "set urls = []", "call currentToken"})
  void receiptsMaskIt(String stage) {
    assertThat(change(engine, "x | " + stage))
        .asString()
        .contains("error(permission-denied)")
        .doesNotContain("hunter2");
    assertThat(text(engine.history().undo())).doesNotContain("hunter2");
    assertThat(account.login).isEqualTo(new Login("ada", "hunter2"));
    assertThat(account.settings).containsValue("hunter2");
  }

  @Test
  void aRebuiltRecordKeepsItsSecret() {
    change(engine, "x | set login.user = 'bo'");
    assertThat(account.login).isEqualTo(new Login("bo", "hunter2"));
  }

  @Test
  void aRevealedMemberCanBeSet() {
    change(
        over("x", account).access(AccessPolicy.defaults().reveal(Account.class, "apiKey")).build(),
        "x | set apiKey = 'k'");
    assertThat(account.apiKey).isEqualTo("k");
  }
}
