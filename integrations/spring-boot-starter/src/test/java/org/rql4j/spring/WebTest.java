package org.rql4j.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.spring.Library.ask;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;

class WebTest {
  private static String sessionId;

  @BeforeAll
  static void visit() throws Exception {
    String port = Library.CONTEXT.getEnvironment().getProperty("local.server.port");
    HttpResponse<String> login =
        HttpClient.newHttpClient()
            .send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/branches/2"))
                    .header(
                        "Authorization",
                        "Basic "
                            + Base64.getEncoder()
                                .encodeToString("reader:hunter2-web".getBytes(UTF_8)))
                    .build(),
                HttpResponse.BodyHandlers.ofString());
    assertThat(login.body()).contains("Hill");
    sessionId = login.headers().firstValue("Set-Cookie").orElseThrow().split("[=;]")[1];
  }

  @Test
  void showsSessionsWithoutTheirIds() {
    assertThat(ask("sessions | select user timeout attributes"))
        .endsWith("reader|PT30M|{lastBranch:2}");
    for (String source : Library.bean(Engine.class).sourceNames()) {
      if (!source.matches("heap|books")) {
        assertThat(ask(source + "; " + source + " | select $ref")).doesNotContain(sessionId);
      }
    }
  }

  @Test
  void showsMappings() {
    assertThat(ask("mappings | select path methods handler"))
        .contains(
            "/branches/{id}|[GET]|Portal.branch",
            "/actuator/health|[GET]|Actuator web endpoint 'health'",
            "/mcp|[POST]",
            "/**|[]");
  }

  @Test
  void showsMeters() throws InterruptedException {
    // The request is counted after its answer has been sent.
    String query =
        "meters | where name == 'http.server.requests' and total > 0 | select tags.uri count";
    for (int i = 0; i < 100 && ask(query).startsWith("0 "); i++) {
      Thread.sleep(100);
    }
    assertThat(ask(query)).endsWith("/branches/{id}|1");
    assertThat(ask("meters | where name == 'jvm.threads.live' and value > 1 | count"))
        .isEqualTo("1");
  }

  @Test
  void showsScheduledTasks() {
    assertThat(
            ask(
                "scheduled | where nextRun != null | sort name | select name trigger cron interval status"))
        .endsWith(
            """
            com.example.library.Branches.remind|fixedDelay|null|PT1H|SUCCESS
            com.example.library.Branches.takeStock|cron|0 0 3 1 1 *|null|NONE""");
  }

  @Test
  void resizesTheWebServersPool() {
    String tomcat = "executors | where name == 'tomcat'";
    assertThat(ask(tomcat + " | set maximumPoolSize = 300")).endsWith("200|300");
    assertThat(ask(tomcat + " | select corePoolSize maximumPoolSize queued")).endsWith("10|300|0");
    assertThat(ask("undo")).endsWith("300|200");
  }

  @Test
  void showsNoSecretAmongTheProperties() {
    String all = ask("properties | select name value origin overrides");
    assertThat(all)
        .contains("spring.datasource.username|library")
        .doesNotContain("hunter2", "a-token");
    assertThat(ask("properties | where value contains 'hunter2' | count")).endsWith("0");
  }
}
