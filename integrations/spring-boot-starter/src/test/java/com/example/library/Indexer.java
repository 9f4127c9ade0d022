package com.example.library;

/** A job that waits in a busy loop. */
public final class Indexer {
  public static volatile boolean done;

  private Indexer() {}

  public static void run() {
    long rounds = 0;
    while (!done) {
      rounds++;
    }
  }
}
