package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.spring.Library.ask;

import com.example.library.Desk;
import com.example.library.Loan;
import com.example.library.Loans;
import com.example.library.Settings;
import com.example.library.Tariff;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.aop.support.AopUtils;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.transaction.support.TransactionTemplate;

class OperatorTest {
  private static final String AUDIT =
      "console | where logger == \"org.rql4j.audit\" | sort sequence desc | first 1 | select message";

  @Test
  void findsTheApplicationsOwnBeans() {
    assertThat(ask("beans | select name=(spring.beanName($)) $type"))
        .contains(
            "tariff|Tariff", "desk|Desk", "loans|Loans", "libraryApplication|LibraryApplication\n")
        .doesNotContain("dataSource", "Report", "rqlEngine", "CGLIB");
    assertThat(ask("spring.bean(\"dataSource\")")).contains("rql.beans").doesNotContain("Hikari");
    assertThat(ask("spring.bean(\"security\") | select $type")).endsWith("SecurityFilterChain");
  }

  @Test
  void readsAValueBehindAProxy() {
    assertThat(AopUtils.isCglibProxy(Library.bean(Tariff.class))).isTrue();
    assertThat(ask("beans | where $ is Tariff | select $type zone")).endsWith("Tariff|north");
  }

  @Test
  void showsLazyValuesAsNotLoaded() {
    List<String> before = Library.statements();
    String loans = "spring.bean(\"desk\") | get recent";
    assertThat(ask(loans + " | select id branch.name fees notes"))
        .contains("1|error(unsupported)|error(unsupported)|error(unsupported)", "2|Hill|[9]|");
    assertThat(ask(loans + " | first 1 | select branch fees"))
        .contains("error(unsupported)|error(unsupported)");
    assertThat(ask(loans + " | where fees.count() == 0 | count")).startsWith("0");
    assertThat(ask(loans + " | first 1 | set fees = [1]")).contains("not loaded");
    assertThat(ask("spring.bean(\"desk\") | get notices | select id late"))
        .contains("1|error(unsupported)");
    assertThat(Library.statements()).containsExactlyElementsOf(before);
  }

  @Test
  void aManagedEntityIsNotChangedAndSoNotSaved() {
    Library.bean(TransactionTemplate.class)
        .executeWithoutResult(
            status -> {
              List<Loan> recent = Library.bean(Desk.class).recent;
              recent.add(Library.bean(Loans.class).findById(3L).orElseThrow());
              try {
                assertThat(
                        ask(
                            "spring.bean(\"desk\") | get recent | where id == 3 | set reader = 'x'"))
                    .contains("JPA entity", "rql.entity-writes");
                assertThat(ask("spring.bean(\"desk\") | set recent[2].reader = 'x'"))
                    .contains("JPA entity");
              } finally {
                recent.remove(2);
              }
            });
    assertThat(Library.number("select count(*) from loan where reader = 'R-52'")).isEqualTo(1);
  }

  @Test
  void setsAndCallsTheMBeansThatPropertiesAllow() {
    String memory = "mbeans | where keys.type == 'Memory'";
    assertThat(ask(memory + " | call gc()")).startsWith("1 result");
    String pool = "mbeans | where keys.type == 'Threading' | set ";
    assertThat(ask(pool + "ThreadContentionMonitoringEnabled = true")).endsWith("false|true");
    ask("undo");
    assertThat(ask(pool + "ThreadCpuTimeEnabled = false")).contains("not allowed");
  }

  @Test
  void runsNoGetterThatCouldReachTheDatabase() {
    List<String> before = Library.statements();
    for (String query :
        List.of(
            "spring.bean(\"tariff\") | select openLoans",
            "spring.bean(\"desk\") | select loans.byReaderNotNull",
            "spring.bean(\"desk\") | select jdbc.exceptionTranslator",
            "spring.bean(\"desk\") | get recent | select total")) {
      assertThat(ask(query)).contains("unknown-member");
    }
    assertThat(Library.statements()).containsExactlyElementsOf(before);
    assertThat(ask("spring.bean(\"catalog\") | select size")).endsWith("100000");
  }

  @Test
  void namesThePropertyThatWouldShowAMember() {
    assertThat(ask("spring.bean('portal') | select visits"))
        .contains("private field", "rql.private-fields");
    assertThat(ask("beans | where $ is Portal | get visits")).contains("rql.private-fields");
    assertThat(ask("spring.bean('tariff') | select openLoans")).contains("rql.computed-getters");
    assertThat(ask("spring.bean('tariff') | select zome")).contains("did you mean zone");
  }

  @Test
  void filtersALargeMap() {
    assertThat(ask("books | where waiting > 10 | sort waiting desc | select key waiting"))
        .endsWith("978-80007|14\n978-40007|13\n978-7|12");
  }

  @Test
  void changesASettingAndUndoesIt() {
    ask("beans | where $ is Settings | set maxLoans = 8");
    assertThat(Library.bean(Settings.class).getMaxLoans()).isEqualTo(8);
    assertThat(ask(AUDIT)).contains("APPLY", "ops", "maxLoans", "old=5 new=8");

    ask("undo");
    assertThat(Library.bean(Settings.class).getMaxLoans()).isEqualTo(5);
    assertThat(ask(AUDIT)).contains("UNDO", "old=8 new=5");
  }

  @Test
  void callsAnAllowedMethodInItsTransaction() {
    String fees = "select count(*) from loan_fees where loan_id = 3";
    assertThat(ask("spring.bean(\"tariff\") | call forgetAll()")).contains("permission-denied");
    assertThat(ask("spring.bean(\"tariff\") | call waiveAndFail(3)"))
        .contains("call-threw", "the ledger is closed");
    assertThat(ask(AUDIT))
        .contains("method=waiveAndFail threw=java.lang.")
        .doesNotContain("ledger");
    assertThat(Library.number(fees)).isEqualTo(2);

    List<String> before = Library.statements();
    assertThat(ask("spring.bean(\"tariff\") | call waive(3)")).contains("8");
    assertThat(Library.statements()).isNotEqualTo(before);
    assertThat(Library.number(fees)).isZero();
    assertThat(ask(AUDIT)).contains("APPLY", "method=waive");
  }

  @Test
  void resizesSpringsPoolAndUndoesIt() {
    var pool = Library.bean(ThreadPoolTaskExecutor.class);
    ask("spring.bean(\"applicationTaskExecutor\") | set corePoolSize = 12");
    assertThat(pool.getThreadPoolExecutor().getCorePoolSize()).isEqualTo(12);
    ask("undo");
    assertThat(pool.getThreadPoolExecutor().getCorePoolSize()).isEqualTo(8);
  }
}
