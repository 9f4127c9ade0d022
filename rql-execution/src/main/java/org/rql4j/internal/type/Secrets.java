package org.rql4j.internal.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.rql4j.access.AccessPolicy;

/** Recognises secrets by the name they are kept under, and credentials inside a URL. */
public final class Secrets {
  /** These count in the plural too. "Tokens" do not, as a parser's are no secret. */
  private static final List<String> ENDINGS =
      List.of(
          "password",
          "passwd",
          "passphrase",
          "secret",
          "credential",
          "apikey",
          "accesskey",
          "secretkey",
          "privatekey");

  private final boolean enabled;
  private final String[] endings;

  /** One bit for the last letter of each ending, which rules out most names at once. */
  private final int lastLetters;

  public Secrets(AccessPolicy policy) {
    enabled = policy.masksSecrets();
    var all = new ArrayList<>(List.of("token"));
    for (String ending : ENDINGS) {
      all.add(ending);
      all.add(ending.concat("s"));
    }
    for (String name : policy.maskedNames()) {
      all.add(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""));
    }
    all.removeAll(List.of(""));
    endings = all.toArray(new String[0]);
    int bits = 0;
    for (String ending : endings) {
      bits |= 1 << ending.charAt(ending.length() - 1);
    }
    lastLetters = bits;
  }

  public boolean enabled() {
    return enabled;
  }

  /** Whether a member name or map key ends as a secret's does, in any naming style. */
  public boolean isSecretName(String name) {
    int last = previousLetter(name, name.length());
    if (!enabled || last < 0) {
      return false;
    }
    if ((lastLetters & (1 << Character.toLowerCase(name.charAt(last)))) != 0) {
      for (String ending : endings) {
        if (endsWith(name, ending)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the text holds a URL with user info, or with a secret among its parameters. */
  public boolean holdsCredentials(String text) {
    return mayHoldCredentials(text) && enabled && scanUrls(text);
  }

  /** The quick part of {@link #holdsCredentials}, which rules out most texts. */
  public static boolean mayHoldCredentials(String text) {
    // In a short text the JDK finds a string faster than a char.
    return text.contains(":");
  }

  private boolean scanUrls(String text) {
    int slashes = text.indexOf("://");
    boolean jdbc = text.contains("jdbc:");
    if (slashes < 0 && !jdbc) {
      return false;
    }
    for (int at = slashes; at >= 0; at = text.indexOf("://", at + 3)) {
      for (int i = at + 3; i < text.length() && "/?# \t\r\n\"".indexOf(text.charAt(i)) < 0; i++) {
        if (text.charAt(i) == '@') {
          return true;
        }
      }
    }
    return hasSecretParameter(text) || (jdbc && Oracle.LOGIN.matcher(text).find());
  }

  private boolean hasSecretParameter(String text) {
    int start = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '?' || c == '&' || c == ';' || c == '#') {
        start = i + 1;
      } else if (c == '=' && start >= 0 && isSecretName(text.substring(start, i))) {
        return true;
      } else if (c == '=' || Character.isWhitespace(c)) {
        start = -1;
      }
    }
    return false;
  }

  private static boolean endsWith(String name, String ending) {
    int at = name.length();
    for (int i = ending.length() - 1; i >= 0; i--) {
      at = previousLetter(name, at);
      if (at < 0 || Character.toLowerCase(name.charAt(at)) != ending.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static int previousLetter(String name, int before) {
    int at = before - 1;
    while (at >= 0 && !Character.isLetterOrDigit(name.charAt(at))) {
      at--;
    }
    return at;
  }

  /** Oracle's JDBC URLs put {@code user/password@} where others put the host. */
  private static final class Oracle {
    static final Pattern LOGIN = Pattern.compile("jdbc:oracle:\\w{1,8}:[^@/\\s]{1,128}/");
  }
}
