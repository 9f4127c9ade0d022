package com.example.library;

import jakarta.persistence.EntityManager;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.Hibernate;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.Environment;
import org.springframework.core.io.Resource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Holds, in public fields, everything that a query must not get through. */
@Component
public class Desk {
  public final List<Loan> recent = new ArrayList<>();
  public final List<Object> notices = new ArrayList<>();
  public final ClassLoader loader = Desk.class.getClassLoader();
  public final Class<?> kind = Desk.class;
  public final Method method = Desk.class.getMethods()[0];
  public final java.io.File file = new java.io.File("pom.xml");
  public final String login;
  public final java.sql.Connection connection;
  @Autowired public DataSource dataSource;
  @Autowired public EntityManager entityManager;
  @Autowired public ApplicationContext context;
  @Autowired public Environment environment;
  @Autowired public ObjectProvider<Report> reports;
  @Autowired public Loans loans;
  @Autowired public JdbcTemplate jdbc;

  @Autowired
  @Lazy
  @Qualifier("annualReport")
  public Report annual;

  @Autowired
  @Qualifier("draftReport")
  public Report draft;

  @Value("file:pom.xml")
  public Resource resource;

  @Value("${spring.datasource.password}")
  public String dbPass;

  Desk(
      @Value("${spring.datasource.password}") String login,
      Loans loans,
      JdbcTemplate jdbc,
      EntityManager entities,
      TransactionTemplate transaction)
      throws java.sql.SQLException {
    this.login = login;
    connection = jdbc.getDataSource().getConnection();
    jdbc.execute(
        """
        insert into branch (id, name) values (1, 'Harbour'), (2, 'Hill');
        insert into loan (id, reader, branch_id) values (1, 'R-17', 1), (2, 'R-40', 2), (3, 'R-52', 1);
        insert into notice (id, is_late) values (1, true);
        insert into loan_fees (loan_id, fees) values (1, 3), (1, 4), (2, 9), (3, 2), (3, 6)""");
    transaction.executeWithoutResult(
        status -> {
          recent.addAll(loans.findAllById(List.of(1L, 2L)));
          notices.addAll(entities.createQuery("from Notice", Object.class).getResultList());
          Hibernate.initialize(recent.get(1).getBranch());
          Hibernate.initialize(recent.get(1).getFees());
        });
  }
}
