package org.rql4j.internal.type;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.access.SecretRule;
import org.rql4j.internal.type.SecretNames.Sign;

/** Recognises secrets by the name they are kept under, and inside text. */
public final class Secrets implements SecretRule {
  private static final SecretNames STANDARD = new SecretNames(List.of());

  /** The id of such a class is a session id. A plain {@code Session} may be a conference's. */
  private static final List<String> SESSIONS =
      List.of("HttpSession", "WebSession", "MapSession", "StandardSession", "RedisSession");

  private final boolean enabled;
  private final SecretNames names;

  public Secrets(AccessPolicy policy) {
    enabled = policy.masksSecrets();
    names = policy.maskedNames().isEmpty() ? STANDARD : new SecretNames(policy.maskedNames());
  }

  public boolean enabled() {
    return enabled;
  }

  /** What a member name or map key says of its value. */
  public Sign signOf(String name) {
    return enabled ? names.of(name, 0, name.length()) : Sign.NONE;
  }

  /** As {@link #signOf(String)}, where the class can tell more: a cookie's value is the cookie. */
  Sign signOf(List<Class<?>> supertypes, String member) {
    Sign sign = signOf(member);
    boolean bare = isBare(member);
    if (enabled && (bare || member.equals("id"))) {
      for (Class<?> type : supertypes) {
        String name = type.getSimpleName();
        // A plain Token is more often a parser's.
        if (bare ? isSecretName(name) && !name.equals("Token") : SESSIONS.contains(name)) {
          return Sign.SECRET;
        }
      }
    }
    return sign;
  }

  static boolean isBare(String member) {
    return member.equals("value") || member.equals("hash");
  }

  @Override
  public boolean isSecretName(String name) {
    return signOf(name) == Sign.SECRET;
  }

  @Override
  public boolean isSecret(String name, String text) {
    return masks(signOf(name), name, text) || holdsSecret(text);
  }

  /** Whether a name with this sign is reason enough to mask the text. */
  public static boolean masks(Sign sign, String name, String text) {
    if (sign == Sign.AMBIGUOUS) {
      return SecretText.looksGenerated(text, 0, text.length());
    }
    // Settings such as allow-credentials are often kept as text.
    boolean flag = text.equals("true") || text.equals("false");
    return sign == Sign.SECRET && !flag && !SecretText.isDirectory(name, text, 0);
  }

  /** Whether the text has a secret inside, such as a URL's password. */
  public boolean holdsSecret(String text) {
    return mayHoldSecret(text) && enabled && SecretText.holdsSecret(names, text);
  }

  /** The quick part of {@link #holdsSecret}, which rules out most texts. */
  public static boolean mayHoldSecret(String text) {
    return SecretText.mayHoldSecret(text);
  }

  @Override
  public @Nullable String redact(@Nullable String text) {
    return enabled && text != null ? SecretText.redact(names, text) : text;
  }
}
