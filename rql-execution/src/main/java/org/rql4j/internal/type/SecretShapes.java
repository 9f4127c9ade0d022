package org.rql4j.internal.type;

import java.util.regex.Pattern;

/** The patterns of {@link SecretText}. An engine that meets no such text never compiles them. */
final class SecretShapes {
  /** Credentials that need no name. Group 1 is an HTTP scheme, which may be shown. */
  static final Pattern TOKEN =
      Pattern.compile(
          """
          (?<![\\w-])(?:
            (Bearer\\ |Basic\\ )(?![a-zA-Z][a-z-]*+(?![\\w+/=~]|\\.\\w))[\\w.~+/-]{8,}+=*+
          | eyJ[\\w-]{8,}+\\.[\\w-]*+\\.[\\w.-]++
          | (?:gh[pousr]_|github_pat_|glpat-|[sr]k_live_|sk_test_|xox[abprs]-|AIza)[\\w-]{16,}+
          | sk-(?=[\\w-]{0,64}?[A-Z])[\\w-]{32,}+
          )""",
          Pattern.COMMENTS);

  static final Pattern PRIVATE_KEY =
      Pattern.compile("-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----[^-]*+(?:-[^-]++)*+");

  /** Logins with a syntax of their own. Group 1 is the password. */
  static final Pattern LOGIN =
      Pattern.compile(
          """
          (?: jdbc:oracle:\\w{1,8}:[^@/\\s]{1,128}/
          | \\bcurl\\ .{0,300}?(?<=\\ )(?:-u|--user)[\\ =]?["']?[^\\s:]{1,128}:
          | \\b(?:mysql|mariadb)\\w{0,8}\\ .{0,300}?(?<=\\ )-p
          | \\b(?:sshpass|login)\\ .{0,300}?(?<=\\ )-p\\ ?
          | \\bredis-cli\\ .{0,300}?(?<=\\ )-a\\ ?
          | (?<![\\w.-])[\\w.-]{1,64}:(?=[^\\s@]{1,128}@(?:tcp|unix)\\()
          )([^\\s@]++(?:@[^\\s@]++(?=@))*+)""",
          Pattern.COMMENTS);

  private static final String STAND_IN =
      """
      (?:(?:Bearer|Basic)\\ )?
      (?: \\*++ | \\? | %s | \\{\\d?} | \\[] | \\$\\{[\\w.-]++:?} | \\$\\(\\w++\\) | \\$[A-Z_]++
      | \\{\\{[^{}]{1,80}}} | (?i:true|false|null|none|yes|no|\\[protected]|[<\\[]?redacted[>\\]]?)
      )?
      """;

  /** Nothing, or what stands in for a secret or says something about one. */
  static final Pattern STAND_IN_ALONE = Pattern.compile(STAND_IN, Pattern.COMMENTS);

  /** As {@link #STAND_IN_ALONE}, in quotes or up to where a value ends. */
  static final Pattern NO_VALUE =
      Pattern.compile(
          "(\\\\?[\"'])"
              + STAND_IN
              + "\\1 |"
              + STAND_IN
              + """
              (?= \\\\?["'](?:$|[,;)\\]}](?:$|[\\s"\\]}])|/?>) | [\\s&] | [,;)\\]}]++(?!\\S) | [,;][\\\\"']
              | [,;][\\w\\ ]{1,64}= | </ | /> | $)""",
          Pattern.COMMENTS);

  /** The rest of a sentence, such as a complaint about a password. */
  static final Pattern REMARK =
      Pattern.compile(
          "(?i:must|is|may|should|cannot|not|the|please|required|invalid|expired|missing)\\b");

  static final Pattern WORDS = Pattern.compile("\\p{L}\\p{Ll}*+ \\p{L}++(?![=:\\w])");

  /** Ends just before the {@code value} of a pair. Group 1 is the pair's name. */
  static final Pattern LABEL =
      Pattern.compile("(?i:name|key)[\\\\\"' ]{0,3}[=:>][\\\\\"' ]{0,3}([\\w.-]++)\\W++$");

  static final Pattern SECRET_KIND = Pattern.compile("\\bkind\\W{1,6}Secret\\b");
  static final Pattern SCHEME = Pattern.compile("(?i:Bearer|Basic|Digest|Token|Negotiate) ++");
  static final Pattern PORT = Pattern.compile("\\d{1,5}+(?:[/?#,;]|$)");

  private SecretShapes() {}
}
