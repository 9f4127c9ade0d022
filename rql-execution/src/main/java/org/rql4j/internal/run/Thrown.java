package org.rql4j.internal.run;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.TypeNames;

/** Puts what a host's code threw into words. */
public final class Thrown {
  private static final int MAX_MESSAGE = 300;

  private Thrown() {}

  /** The exception's class and message. The message is left out if it may show a secret. */
  public static String text(Run run, Throwable thrown) {
    String message = messageOf(thrown);
    if (message == null || run.models().secrets().holdsCredentials(message)) {
      return name(thrown);
    }
    boolean tooLong = message.length() > MAX_MESSAGE;
    return name(thrown) + ": " + (tooLong ? message.substring(0, MAX_MESSAGE) + "…" : message);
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
