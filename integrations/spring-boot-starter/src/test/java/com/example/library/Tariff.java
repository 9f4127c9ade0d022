package com.example.library;

import org.rql4j.annotation.RqlCallable;
import org.rql4j.annotation.RqlInclude;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class Tariff {
  @RqlInclude private String zone = "north";
  private final Loans loans;

  Tariff(Loans loans) {
    this.loans = loans;
  }

  public long getOpenLoans() {
    return loans.count();
  }

  /** Saves nothing itself: only a transaction around it loads the fees and stores the change. */
  @RqlCallable
  public int waive(long loan) {
    return loans.findById(loan).orElseThrow().waive();
  }

  public void waiveAndFail(long loan) {
    waive(loan);
    loans.flush();
    throw new IllegalStateException("the ledger is closed");
  }

  public void forgetAll() {
    loans.deleteAll();
  }
}
