package org.rql4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.LoggerContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.tools.AgentTools;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

class LoggingTest {
  private final ConsoleModule console = Jvm.console(8);
  private final Host host = Host.of(console, Jvm.loggers());
  private final org.slf4j.Logger logback = LoggerFactory.getLogger("shop.till");
  private final Logger jul = Logger.getLogger("depot.gate");

  @AfterEach
  void detach() {
    console.close();
  }

  @Test
  void findsTheLatestErrorsOfBothSystems() {
    for (int i = 1; i <= 5; i++) {
      logback.error("till {} is down", i);
    }
    logback.warn("low on paper");
    jul.log(Level.SEVERE, "gate {0} is stuck", "B");

    assertThat(
            host.cells(
                "console | where logType == \"Error\" | sort sequence desc | first 5 | select message"))
        .containsExactly(
            "gate B is stuck",
            "till 5 is down",
            "till 4 is down",
            "till 3 is down",
            "till 2 is down");
    assertThat(host.run("console | where logType >= \"Warning\" | count").value()).isEqualTo(7L);
  }

  @Test
  void keepsABoundedNumberOfBoundedEntries() {
    for (int i = 0; i < 20; i++) {
      logback.info("x".repeat(100_000));
    }
    assertThat(host.cells("console | select sequence")).hasSize(8).startsWith("13").endsWith("20");
    assertThat(host.cells("console | first 1 | select message.length")).containsExactly("4001");
    assertThatThrownBy(() -> Jvm.console(0)).hasMessageContaining("1 entry or more");
  }

  @Test
  void showsAStackTraceAndItsFirstLine() {
    logback.error("failed", new IllegalStateException("no paper"));
    assertThat(host.cells("console | select exception"))
        .containsExactly("java.lang.IllegalStateException: no paper");
    assertThat(host.cells("console | select stackTrace").get(0)).contains("showsAStackTrace");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          login user=ada password=hunter2 ok | login user=ada password=*** ok
          generated security password: hunter2 | generated security password: ***
          {"api_key": "hunter 2", "n": 1} | {"api_key": ***, "n": 1}
          args: -Ddb.password=hunter2 | args: -Ddb.password=***
          Authorization: Bearer hunter2 sent | Authorization: *** sent
          tokens=5 and a password reset | tokens=5 and a password reset
          """)
  void blanksSecretsBeforeAQuerySeesThem(String logged, String shown) {
    logback.info(logged);
    assertThat(host.cells("console | select message")).containsExactly(shown);
    assertThat(host.run("console | where message contains \"hunter\" | count").value())
        .isEqualTo(0L);
  }

  @Test
  void blanksTheNamesThatTheHostAdds() {
    logback.info("cardPin=1234");
    var strict =
        new Host(
            Engine.builder()
                .access(AccessPolicy.defaults().maskNames("pin"))
                .module(console)
                .build());
    assertThat(strict.cells("console | select message")).containsExactly("cardPin=***");
  }

  @Test
  void aBridgedEntryIsKeptOnce() {
    SLF4JBridgeHandler.install();
    try {
      jul.info("opened");
      assertThat(host.cells("console | select message")).containsExactly("opened");
      assertThat(host.cells("loggers | where name == \"depot.gate\" | select system"))
          .containsExactly("logback");
    } finally {
      SLF4JBridgeHandler.uninstall();
    }
  }

  @Test
  void outlastsAReloadAndStopsWhenClosed() throws IOException {
    var loggers = (LoggerContext) LoggerFactory.getILoggerFactory();
    loggers.reset();
    loggers.getLogger("ROOT").setLevel(ch.qos.logback.classic.Level.INFO);
    LogManager.getLogManager().readConfiguration();
    logback.info("one");
    jul.info("two");
    console.close();
    logback.info("three");
    jul.info("four");
    assertThat(host.cells("console | select message")).containsExactly("one", "two");
  }

  @Test
  void setsAPackagesLevelAndUndoesIt() {
    host.run("loggers | where name in [\"shop\", \"depot\"] | set level = \"Debug\"");
    System.gc();
    assertThat(List.of(logback.isDebugEnabled(), jul.isLoggable(Level.FINE))).containsOnly(true);
    assertThat(host.cells("loggers | where name == \"shop.till\" | select level effectiveLevel"))
        .containsExactly("null", "DEBUG");

    host.undo();
    assertThat(List.of(logback.isDebugEnabled(), jul.isLoggable(Level.FINE))).containsOnly(false);
    assertThat(Logger.getLogger("depot").getLevel()).isNull();
  }

  @Test
  void undoRestoresALevelThatHasNoLogType() {
    Logger exact = Logger.getLogger("yard");
    exact.setLevel(Level.CONFIG);
    host.run("loggers | where name == \"yard\" | set level = \"Warning\"");
    assertThat(exact.getLevel()).isEqualTo(Level.WARNING);
    host.undo();
    assertThat(exact.getLevel()).isEqualTo(Level.CONFIG);
  }

  @Test
  void outlastsAStopAsSpringBootMakesOne() {
    var loggers = (LoggerContext) LoggerFactory.getILoggerFactory();
    for (int i = 0; i < 2; i++) {
      loggers.stop();
      loggers.reset();
      loggers.start();
      loggers.getLogger("ROOT").setLevel(ch.qos.logback.classic.Level.INFO);
      logback.info("again");
    }
    assertThat(host.cells("console | select message")).containsExactly("again", "again");
  }

  @Test
  void warnIsWarning() {
    logback.warn("low on paper");
    logback.info("open");
    AgentTools tools = AgentTools.of(host.engine());
    for (String test : List.of("== 'WARN'", ">= 'warn'", "in ['WARN']", "== 'Warning'")) {
      Map<String, ?> query = Map.of("query", "console | where logType " + test + " | count");
      assertThat(tools.call(AgentTools.QUERY, query, null).text()).isEqualTo("1");
    }
    host.run("jvm.logger('shop') | set level = 'WARN'");
    assertThat(List.of(logback.isInfoEnabled(), logback.isWarnEnabled()))
        .containsExactly(false, true);
    host.undo();
  }

  @Test
  void setsAPackageThatHasNoLoggerYet() {
    assertThat(host.cells("jvm.logger('mill.wheel') | select level effectiveLevel"))
        .containsExactly("null", "INFO");
    assertThat(host.cells("loggers | where name starts-with 'mill' | select name")).isEmpty();
    host.run("jvm.logger('mill.wheel') | set level = 'DEBUG'");
    assertThat(LoggerFactory.getLogger("mill.wheel.Spoke").isDebugEnabled()).isTrue();
  }

  @Test
  void coversLog4jAcrossAReconfiguration() {
    var log4j = org.apache.logging.log4j.LogManager.getLogger("dock.crane");
    org.apache.logging.log4j.core.config.Configurator.reconfigure();
    host.run("loggers | where name == 'dock' | set level = 'Debug'");
    log4j.debug("lifting {}", 3);
    log4j.fatal("dropped", new IllegalStateException("rope"));
    assertThat(
            host.cells("loggers | where name == 'dock.crane' | select level effectiveLevel system"))
        .containsExactly("null", "DEBUG", "log4j");
    host.undo();
    log4j.debug("unseen");
    console.close();
    log4j.error("closed");
    assertThat(host.cells("console | select logType message exception"))
        .containsExactly(
            "DEBUG",
            "lifting 3",
            "null",
            "FATAL",
            "dropped",
            "java.lang.IllegalStateException: rope");
  }

  @Test
  void noLevelSilencesTheAudit() {
    Host audited = Host.of(console, Jvm.loggers(), Jvm.auditLog());
    String set = "jvm.logger('org.rql4j') | set level = ";
    var printed = new ByteArrayOutputStream();
    PrintStream err = System.err;
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      Stream.of("'WARN'", "'ERROR'", "'OFF'", "null").map(set::concat).forEach(audited::run);
    } finally {
      System.setErr(err);
    }
    assertThat(host.cells("console | where logger == 'org.rql4j.audit' | select logType"))
        .containsExactly("WARNING", "ERROR", "INFO");
    assertThat(printed.toString(UTF_8)).contains("APPLY", "old=ERROR new=OFF");
  }

  @Test
  void theRootKeepsALevel() {
    assertThat(host.refusal("loggers | where name == \"ROOT\" | set level = null"))
        .contains("no parent");
  }
}
