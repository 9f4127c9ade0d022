package org.rql4j.spring.sources;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.datasource.lookup.IsolationLevelDataSourceRouter;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

class PoolsTest {
  private final Application app = new Application();

  @AfterEach
  void stop() {
    app.close();
  }

  @Test
  void everyKindOfPoolHasTheSameMembers() {
    app.add("spring", new ThreadPoolTaskExecutor()).initialize();
    app.add("scheduler", new ThreadPoolTaskScheduler()).initialize();
    app.add("jdk", Executors.newFixedThreadPool(3));
    app.add("forkJoin", new ForkJoinPool(2));
    app.add("simple", new SimpleAsyncTaskExecutor()).setConcurrencyLimit(4);
    app.add("closed", Executors.newSingleThreadExecutor());
    assertThat(
            app.rows(
                "executors | select name corePoolSize maximumPoolSize poolSize activeCount queued"))
        .containsExactly(
            "spring|1|2147483647|0|0|0",
            "scheduler|1|2147483647|0|0|0",
            "jdk|3|3|0|0|0",
            "forkJoin|2|null|0|0|0",
            "simple|null|4|null|null|null",
            "closed|null|null|null|null|null");
    assertThat(app.ask("executors | set corePoolSize = 2")).contains("no such limit");
  }

  @Test
  void resizesAndUndoes() {
    var jdk = (ThreadPoolExecutor) app.add("jdk", Executors.newFixedThreadPool(3));
    ThreadPoolTaskExecutor spring = app.add("spring", new ThreadPoolTaskExecutor());
    spring.initialize();
    assertThat(app.ask("executors | set corePoolSize = 8")).contains("call resize");

    app.ask("executors | call resize(8, 9)");
    assertThat(List.of(jdk.getCorePoolSize(), spring.getMaxPoolSize())).containsExactly(8, 9);
    app.ask("undo");
    assertThat(List.of(jdk.getMaximumPoolSize(), spring.getCorePoolSize())).containsExactly(3, 1);
  }

  @Test
  void findsAPoolBehindWrappersAndStartsNone() {
    try (var hikari = new HikariDataSource()) {
      hikari.setJdbcUrl("jdbc:h2:mem:pools");
      hikari.setMaximumPoolSize(4);
      var router = new IsolationLevelDataSourceRouter();
      router.setTargetDataSources(Map.of("ISOLATION_SERIALIZABLE", hikari));
      router.afterPropertiesSet();
      app.add("db", new LazyConnectionDataSourceProxy()).setTargetDataSource(router);
      app.add("plain", new DriverManagerDataSource("jdbc:h2:mem:pools"));

      assertThat(app.rows("dataSources | select name active waiting maximumPoolSize"))
          .containsExactly("db.8|0|0|4", "plain|null|null|null");
      assertThat(app.ask("dataSources | set maximumPoolSize = 6")).contains("only a Hikari pool");
      app.ask("dataSources | first | set maximumPoolSize = 6");
      assertThat(hikari.getMaximumPoolSize()).isEqualTo(6);
      assertThat(hikari.isRunning()).isFalse();
    }
  }
}
