package org.rql4j.agent.client;

/** A JVM cannot be reached. The message names the cause and the remedy. */
public final class AttachException extends RuntimeException {
  private static final long serialVersionUID = 1;

  AttachException(String message) {
    super(message);
  }
}
