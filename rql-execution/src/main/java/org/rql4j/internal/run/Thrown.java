package org.rql4j.internal.run;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.TypeNames;

/** Puts what a host's code threw into words. */
public final class Thrown {
  private static final int MAX_MESSAGE = 300;

  private Thrown() {}

  /** The exception's class and message, with any secret blanked. */
  public static String text(Run run, Throwable thrown) {
    return text(run, thrown, null);
  }

  /** As {@link #text(Run, Throwable)}, but with no message that quotes a secret of the thrower. */
  public static String text(Run run, Throwable thrown, @Nullable Object thrower) {
    String message = run.secrets().redact(messageOf(thrown));
    if (message == null || (thrower != null && QuotedSecrets.areIn(run, message, thrower))) {
      return name(thrown);
    } else if (message.length() > MAX_MESSAGE) {
      message = message.substring(0, message.offsetByCodePoints(MAX_MESSAGE + 1, -1)) + "…";
    }
    return name(thrown) + ": " + message;
  }

  /** The exception's class alone. An interrupt that it stands for is raised again. */
  public static String name(Throwable thrown) {
    if (thrown instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return TypeNames.nearestNamed(thrown.getClass()).getSimpleName();
  }

  private static @Nullable String messageOf(Throwable thrown) {
    try {
      return thrown.getMessage();
    } catch (RuntimeException broken) {
      return null;
    }
  }
}
