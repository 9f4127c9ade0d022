package org.rql4j.parser;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs deep recursion on a thread of its own, so that the caller's stack does not decide. */
final class RoomyStack {
  private static final long BYTES = 4 << 20;

  private RoomyStack() {}

  /** Waits for the work, which has to be brief: an interrupt is kept for later. */
  static <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(null, task, "rql-parser", BYTES, false).start())
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
    }
  }
}
