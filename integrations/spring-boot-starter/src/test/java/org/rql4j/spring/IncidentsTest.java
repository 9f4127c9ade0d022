package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.spring.Library.ask;

import com.example.library.Branches;
import com.example.library.Indexer;
import com.example.library.Portal;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.springframework.cache.CacheManager;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stages each incident of the manual, and solves it with the queries that the manual shows. */
class IncidentsTest {
  /** Runs the queries under a heading, and compares but for what matches {@code varying}. */
  private static void follow(String heading, String varying) throws IOException {
    List<String> shown = Manual.lines(Manual.section(heading), "text");
    assertThat(Manual.replay(shown).replaceAll(varying, "…"))
        .isNotEmpty()
        .isEqualTo(String.join("\n", shown).replaceAll(varying, "…"));
  }

  @Test
  void anExhaustedConnectionPool() throws Exception {
    HikariDataSource pool = Library.bean(HikariDataSource.class);
    // The desk holds the other connection.
    try (Connection leaked = pool.getConnection()) {
      var starved = new CompletableFuture<Long>();
      new Thread(() -> starved.complete(Library.number("select count(*) from branch"))).start();
      while (pool.getHikariPoolMXBean().getThreadsAwaitingConnection() == 0) {
        Thread.sleep(10);
      }
      follow("An exhausted connection pool", "@\\d+");
      assertThat(starved.get(25, TimeUnit.SECONDS)).isEqualTo(2);
      assertThat(leaked.isClosed()).isFalse();
    }
    ask("undo");
    assertThat(pool.getMaximumPoolSize()).isEqualTo(2);
  }

  @Test
  void aStaleCacheEntry() throws IOException {
    Branches branches = Library.bean(Branches.class);
    JdbcTemplate jdbc = Library.bean(JdbcTemplate.class);
    Library.bean(CacheManager.class).getCache("branchNames").clear();
    branches.nameOf(1);
    branches.nameOf(2);
    jdbc.update("update branch set name = 'Quay' where id = 1");
    try {
      assertThat(branches.nameOf(1)).isEqualTo("Harbour");
      follow("A stale cache entry", "@\\d+");
      assertThat(branches.nameOf(1)).isEqualTo("Quay");
      assertThat(ask("caches | where hits >= 1 and misses >= 3 | select name size"))
          .endsWith("branchNames|2");
    } finally {
      jdbc.update("update branch set name = 'Harbour' where id = 1");
    }
  }

  @Test
  void aPropertyThatTheEnvironmentOverrides() throws IOException {
    follow("A property that the environment overrides", "\\d+:\\d+");
  }

  @Test
  void aThreadThatBurnsCpu() throws Exception {
    var spinning = new Thread(Indexer::run, "indexer");
    spinning.start();
    try {
      Thread.sleep(100);
      follow("A thread that burns CPU", "\\d+(\\.\\d)?");
    } finally {
      Indexer.done = true;
      spinning.join();
    }
  }

  @Test
  void aGrowingMap() throws IOException {
    Portal portal = Library.bean(Portal.class);
    for (int i = 0; i < 300_000; i++) {
      portal.record(new Portal.Visit(1, "Harbour"));
    }
    // Other tests add a few visits.
    follow("A growing map", "(?<=\\d{3})\\d{3}\\b");
  }
}
