package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.Hibernate;
import org.hibernate.cfg.Configuration;
import org.junit.jupiter.api.Test;
import org.springframework.aop.framework.ProxyFactory;

class ProxiesTest {
  public static class Tariff {
    public String zone;
    private int rate;

    public final int getRate() {
      return rate;
    }
  }

  @Test
  void aCglibProxyShowsItsTarget() {
    var tariff = new Tariff();
    tariff.zone = "north";
    tariff.rate = 4;
    var factory = new ProxyFactory(tariff);
    factory.setProxyTargetClass(true);
    Engines xs =
        Engines.of(
            factory.getProxy(),
            new ProxyFactory(factory.getProxy()) {
              {
                setProxyTargetClass(true);
              }
            }.getProxy());
    assertThat(xs.rows("xs | where rate > 3 | sort zone | select $type zone rate $"))
        .containsOnly("Tariff|north|4|{zone:north,rate:4}")
        .hasSize(2);
    assertThat(xs.rows("xs | recurse | group-by zone")).containsExactly("north|1");
    assertThat(xs.table("xs | describe")).isEqualTo("Tariff {zone string, rate int}");
  }

  @Entity(name = "Branch")
  public static class Branch {
    @Id private long code;
    private String city;

    @OneToMany(mappedBy = "branch")
    private List<Loan> loans = new ArrayList<>();

    public String getCity() {
      return city;
    }

    public List<Loan> getLoans() {
      return List.copyOf(loans);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Branch that && getLoans().equals(that.getLoans());
    }

    @Override
    public int hashCode() {
      return getLoans().size();
    }
  }

  @Entity(name = "Loan")
  public static class Loan {
    @Id public long id;

    @ManyToOne(fetch = FetchType.LAZY)
    public Branch branch;
  }

  @Test
  void anEntityShowsWhatIsLoadedAndFetchesNothing() {
    Configuration configuration =
        new Configuration()
            .addAnnotatedClass(Branch.class)
            .addAnnotatedClass(Loan.class)
            .setProperty("jakarta.persistence.jdbc.url", "jdbc:h2:mem:loans")
            .setProperty("hibernate.hbm2ddl.auto", "create")
            .setProperty("hibernate.generate_statistics", "true");
    try (var factory = configuration.buildSessionFactory()) {
      factory.inTransaction(
          session -> {
            var loan = new Loan();
            loan.branch = new Branch();
            loan.branch.city = "Oslo";
            session.persist(loan.branch);
            session.persist(loan);
          });
      factory.inTransaction(
          session -> {
            Loan loan = session.find(Loan.class, 0L);
            Engines xs = Engines.of(loan);
            factory.getStatistics().clear();
            assertThat(xs.table("xs | select branch branch.city"))
                .contains("not loaded")
                .doesNotContain("Oslo");
            assertThat(xs.table("xs | recurse | count")).isEqualTo("1");
            assertThat(factory.getStatistics().getPrepareStatementCount()).isZero();

            Hibernate.initialize(loan.branch);
            factory.getStatistics().clear();
            assertThat(
                    xs.row(
                        "xs | where branch.city == 'Oslo' | sort branch.city | select branch.$type branch.city"))
                .isEqualTo("Branch|Oslo");
            assertThat(xs.table("xs | select branch.loans")).contains("not loaded");
            assertThat(xs.table("xs | recurse | group-by $ | count")).isEqualTo("2");
            assertThat(xs.table("xs | get branch | describe"))
                .startsWith("Branch {city string, loans List<Loan>");
            assertThat(factory.getStatistics().getPrepareStatementCount()).isZero();
          });
    }
  }
}
