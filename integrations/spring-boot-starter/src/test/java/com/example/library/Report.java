package com.example.library;

import java.util.concurrent.atomic.AtomicInteger;

/** A bean that nothing has asked for yet. */
public class Report {
  public static final AtomicInteger CREATED = new AtomicInteger();

  private final int number = CREATED.incrementAndGet();

  public int getNumber() {
    return number;
  }
}
