package com.example.library;

import org.rql4j.annotation.RqlCallable;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Service;

@Service
public class Branches {
  private final JdbcTemplate jdbc;

  Branches(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  @Cacheable("branchNames")
  public String nameOf(int branch) {
    return jdbc.queryForObject("select name from branch where id = ?", String.class, branch);
  }

  @RqlCallable
  @PreAuthorize("hasRole('ADMIN')")
  public String closeEarly() {
    return "closed by " + SecurityContextHolder.getContext().getAuthentication().getName();
  }

  @Scheduled(cron = "0 0 3 1 1 *")
  public void takeStock() {}

  @Scheduled(fixedDelay = 3_600_000)
  public void remind() {}
}
