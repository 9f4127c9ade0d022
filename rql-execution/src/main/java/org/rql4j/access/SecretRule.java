package org.rql4j.access;

import org.jspecify.annotations.Nullable;

/**
 * An engine's rule for secrets. The engine applies it to all that a query reads, so a module needs
 * it only for text that it wants to show in part, such as a log line. Thread-safe.
 */
public interface SecretRule {
  /** Whether text under this name is a secret, as under {@code DB_PASSWORD}. */
  boolean isSecretName(String name);

  /** Whether a query would see a mask for this text under this name. */
  boolean isSecret(String name, String text);

  /**
   * The text with {@code ***} in the place of each secret. A query can read the result. Null stays
   * null.
   */
  @Nullable String redact(@Nullable String text);
}
