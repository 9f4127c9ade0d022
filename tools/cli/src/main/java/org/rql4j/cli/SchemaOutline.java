package org.rql4j.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names in the schema tool's answer, which is all that a remote host tells of its types. */
final class SchemaOutline {
  private static final Pattern SOURCE =
      Pattern.compile("  ([\\w.-]+)(?:\\(…\\)|: (.+?))(?: — .*)?");
  private static final Pattern ENUM = Pattern.compile("enum (\\w+):(.*)");
  private static final Pattern TYPE =
      Pattern.compile("(?:struct )?(.+?)(?: : (\\w+))? \\{(.*?)}( \\+?methods: .*| — .*)?");
  private static final Pattern MEMBER =
      Pattern.compile(
          "(?:^|, )([\\w-]+) ([^ ,<]+(?:<[^()]*?>+(?=$|,| ro| \\())?)(?: ro)?(?: \\(.*?\\)(?=$|, ))?");
  private static final Pattern METHOD = Pattern.compile("(?:methods: | \\| )(\\w+)\\(");
  private static final Pattern LAST_NAME = Pattern.compile("(\\w+(?: object)?)\\W*$");

  /** For each source its element type; empty for a function. */
  final Map<String, String> sources = new LinkedHashMap<>();

  final Map<String, List<String>> enums = new LinkedHashMap<>();
  final Map<String, Type> types = new LinkedHashMap<>();

  /** The {@code members} map each name to its type, or to its elements' type. */
  record Type(@Nullable String base, Map<String, String> members, List<String> methods) {}

  SchemaOutline(String schema) {
    for (String line : schema.lines().toList()) {
      Matcher source = SOURCE.matcher(line);
      Matcher entries = ENUM.matcher(line);
      Matcher type = TYPE.matcher(line);
      if (source.matches()) {
        sources.put(source.group(1), source.group(2) == null ? "" : innermost(source.group(2)));
      } else if (entries.matches()) {
        enums.put(entries.group(1), List.of(entries.group(2).strip().split(" ")));
      } else if (type.matches()) {
        types.put(type.group(1), typeOf(type));
      }
    }
  }

  private static Type typeOf(Matcher line) {
    var members = new LinkedHashMap<String, String>();
    MEMBER
        .matcher(line.group(3))
        .results()
        .forEach(m -> members.put(m.group(1), innermost(m.group(2))));
    List<String> methods =
        line.group(4) == null
            ? List.of()
            : METHOD.matcher(line.group(4)).results().map(m -> m.group(1)).toList();
    return new Type(line.group(2), members, methods);
  }

  private static String innermost(String type) {
    Matcher name = LAST_NAME.matcher(type.replaceFirst("^list of ", ""));
    return name.find() ? name.group(1) : "";
  }

  /** The type with its bases and subtypes; every type if the name is unknown. */
  List<Type> family(String name) {
    var family = new ArrayList<Type>();
    types.forEach(
        (other, type) -> {
          if (!types.containsKey(name) || descends(name, other) || descends(other, name)) {
            family.add(type);
          }
        });
    return family;
  }

  /** The members that a value of this type may have, by name in any case. */
  Map<String, String> membersOf(String type) {
    var members = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
    family(type).forEach(each -> members.putAll(each.members()));
    return members;
  }

  private boolean descends(String name, String ancestor) {
    String at = name;
    // Two classes of one simple name can make the chain a circle.
    for (int i = 0; at != null && i <= types.size(); i++) {
      if (at.equals(ancestor)) {
        return true;
      }
      Type type = types.get(at);
      at = type == null ? null : type.base();
    }
    return false;
  }
}
