package org.rql4j.internal.type;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Judges a name by its ending, in any naming style. Each key of each map that a query reads comes
 * here, so the endings are kept as a trie that is walked from the last letter.
 */
public final class SecretNames {
  /** What a name says of the value under it. */
  public enum Sign {
    NONE,
    /** Text under it is a secret. */
    SECRET,
    /** It has ordinary uses too, so only text that looks like a generated key is a secret. */
    AMBIGUOUS,
    /** It is the value of a pair, and a secret if the pair's name says so. */
    VALUE,
    /** It is the data of a manifest, and a secret if the manifest's kind says so. */
    DATA,
    /** A list under it may hold a secret after its name, as a command line does. */
    ARGUMENTS;

    /** Whether the name itself speaks of a secret. */
    public boolean isOwn() {
      return this == SECRET || this == AMBIGUOUS;
    }
  }

  /** These count in the plural too. "Tokens" do not, as a parser's are no secret. */
  private static final String NOUNS =
      """
      password passwd passphrase passcode secret credential apikey accesskey secretkey privatekey
      signingkey encryptionkey decryptionkey hmackey aeskey jwtkey sshkey authkey ^cookie setcookie
      """;

  /** A caret marks the start of the name, or of the last part of a dotted one. */
  private static final String SINGULARS =
      """
      token pwd ^pw ^pass dbpass userpass adminpass rootpass smtppass mailpass ftppass redispass
      mysqlpass storepass keypass requirepass secretkeybase authorization authorizationheader
      authheader httpcookie sessioncookie authcookie cookieheader sessionid sessid connectsid
      """;

  private static final String AMBIGUOUS =
      """
      auth jwt ^sig amzsignature googsignature accesssignature ^session accountkey appkey clientkey
      masterkey sessionkey sharedkey subscriptionkey licensekey tlskey
      """;

  /** These end as a secret's name does, but only point to a secret. */
  private static final String POINTERS =
      "imagepullsecrets existingsecret automountserviceaccounttoken nopassword askpassword showsecrets";

  /** A secret stays one in any of these forms, as in {@code passwordHash}. */
  private static final String FORMS =
      """
      value values data hash digest bytes chars text string plain raw pem json hex base64 b64
      encoded encrypted confirm confirmation
      """;

  private static final String ARGUMENT_LISTS =
      "args argv arguments command cmd commandline cmdline entrypoint options headers";

  private final Node root = new Node();

  /** The endings that share the letters on the way here. */
  private static final class Node {
    char[] letters = {};
    Node[] next = {};
    @Nullable Sign sign;
    boolean wholeName;
    boolean form;
    boolean hosts;

    @Nullable Node before(char letter) {
      for (int i = 0; i < letters.length; i++) {
        if (letters[i] == letter) {
          return next[i];
        }
      }
      return null;
    }

    Node add(char letter) {
      Node node = before(letter);
      if (node == null) {
        node = new Node();
        letters = Arrays.copyOf(letters, letters.length + 1);
        next = Arrays.copyOf(next, next.length + 1);
        letters[letters.length - 1] = letter;
        next[next.length - 1] = node;
      }
      return node;
    }
  }

  SecretNames(List<String> hostEndings) {
    for (String noun : words(NOUNS)) {
      add(noun, Sign.SECRET);
      add(noun.concat("s"), Sign.SECRET);
    }
    addAll(SINGULARS, Sign.SECRET);
    addAll(AMBIGUOUS, Sign.AMBIGUOUS);
    addAll(POINTERS, Sign.NONE);
    addAll(ARGUMENT_LISTS, Sign.ARGUMENTS);
    for (String form : words(FORMS)) {
      Sign alone =
          form.startsWith("value") ? Sign.VALUE : form.equals("data") ? Sign.DATA : Sign.NONE;
      add(form, alone).form = true;
    }
    for (String ending : hostEndings) {
      add(ending.toLowerCase(Locale.ROOT), Sign.SECRET).hosts = true;
    }
  }

  private static String[] words(String list) {
    return list.replace('\n', ' ').strip().split(" ", -1);
  }

  private void addAll(String endings, Sign sign) {
    for (String ending : words(endings)) {
      add(ending, sign);
    }
  }

  private Node add(String ending, Sign sign) {
    Node node = root;
    for (int i = ending.length() - 1; i >= 0; i--) {
      if (Character.isLetterOrDigit(ending.charAt(i))) {
        node = node.add(ending.charAt(i));
      }
    }
    node.sign = sign;
    node.wholeName = ending.startsWith("^");
    return node;
  }

  /** The sign of the name that stands in the text from {@code start} to just before {@code end}. */
  Sign of(String text, int start, int end) {
    Sign sign = longest(text, start, end, 0);
    // A second field for the same secret is numbered, as in password2.
    boolean numbered = end - start > 2 && Character.isDigit(text.charAt(end - 1));
    return sign == Sign.NONE && numbered ? longest(text, start, end - 1, 0) : sign;
  }

  private Sign longest(String text, int start, int end, int forms) {
    Node found = null;
    int foundAt = end;
    Node node = root;
    for (int at = end - 1; at >= start; at--) {
      char letter = text.charAt(at);
      if (!Character.isLetterOrDigit(letter)) {
        continue;
      }
      node = node.before(Character.toLowerCase(letter));
      if (node == null) {
        break;
      } else if (node.hosts) {
        return Sign.SECRET;
      } else if (node.sign != null && (!node.wholeName || beginsName(text, start, at))) {
        found = node;
        foundAt = at;
      }
    }
    if (found == null || found.sign == null) {
      return Sign.NONE;
    }
    Sign stem = found.form && forms < 3 ? longest(text, start, foundAt, forms + 1) : Sign.NONE;
    return stem.isOwn() ? stem : found.sign;
  }

  private static boolean beginsName(String text, int start, int at) {
    int before = at - 1;
    while (before >= start && (text.charAt(before) == '-' || text.charAt(before) == '_')) {
      before--;
    }
    return before < start || !Character.isLetterOrDigit(text.charAt(before));
  }

  /**
   * Whether {@code label} is where a pair keeps the name of what it holds under {@code value}:
   * {@code name} or {@code key}, also as in {@code headerName} beside {@code headerValue}, or the
   * {@code kind} of a manifest.
   */
  public static boolean labels(String label, String value, Sign sign) {
    if (sign == Sign.DATA) {
      return label.equals("kind") && (value.equals("data") || value.equals("stringData"));
    }
    int stem = label.length() - (endsWith(label, "name") ? 4 : endsWith(label, "key") ? 3 : -1);
    return sign == Sign.VALUE
        && stem <= label.length()
        && label.regionMatches(true, 0, value, 0, stem);
  }

  /** Whether a pair may keep the name of its value under this name. */
  public static boolean isLabel(String name) {
    return endsWith(name, "name") || endsWith(name, "key") || name.equals("kind");
  }

  /** Whether text under this name says where a secret is kept, as {@code secretName} does. */
  public static boolean isPointer(String name) {
    return name.equals("name")
        || name.equals("namespace")
        || name.equals("path")
        || name.equals("secretName");
  }

  private static boolean endsWith(String name, String ending) {
    return name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length());
  }
}
