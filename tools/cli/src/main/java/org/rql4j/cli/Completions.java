package org.rql4j.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.parser.QueryParser;

/** The words that can come next in a half-typed query. */
final class Completions {
  private static final List<String> COMMANDS =
      List.of("help", "guide", "schema", "undo", "redo", "forget", "quit");
  private static final List<String> FUNCTIONS =
      List.of("now millis seconds minutes hours days time zoned trunc number text".split(" "));
  private static final List<String> TIME_MEMBERS =
      List.of("year month day hour minute second dayOfWeek date epochMillis".split(" "));
  private static final Pattern TIME_TYPE =
      Pattern.compile(
          "Instant|(Local|Offset|Zoned)DateTime|(Local)?Date|Timestamp|(Gregorian)?Calendar|FileTime");
  private static final Pattern JOIN = Pattern.compile("join\\s+(\\w+)\\s*=\\s*([\\w.-]*)");
  private static final List<String> METAS = List.of("$ref", "$type", "$path", "$index", "$depth");
  private static final Pattern WORD = Pattern.compile("(?:[$\\w][\\w-]*)?$");
  private static final Pattern PATH = Pattern.compile("([$\\w.-]+)\\.$");
  private static final Pattern COMPARED = Pattern.compile("([\\w.-]+)\\s*[=!]?=\\s*[\"']$");
  private static final Pattern MOVE = Pattern.compile("get\\s+([\\w.-]+)");
  private static final Pattern NARROWING =
      Pattern.compile("where\\s+\\$\\s+is\\s+(\\w+)(?!.*\\bor\\b)");
  private static final Pattern CLOSED_STRING =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'");

  private final Supplier<String> schemaText;
  private @Nullable SchemaOutline outline;

  /** The schema is asked for once, when it is first needed. */
  Completions(Supplier<String> schemaText) {
    this.schemaText = schemaText;
  }

  /** Where the word that is being typed at the end of the text starts. */
  static int wordStart(String typed) {
    Matcher word = WORD.matcher(typed);
    return word.find() ? word.start() : typed.length();
  }

  /** The words that fit after {@code before}, which ends where a word starts. */
  Collection<String> after(String before) {
    if (before.strip().equals(":")) {
      return COMMANDS;
    }
    if (outline == null) {
      outline = new SchemaOutline(schemaText.get());
    }
    String text = CLOSED_STRING.matcher(before).replaceAll("0").replace("||", " or ");
    return after(outline, openPipelines(text.substring(text.lastIndexOf(';') + 1)));
  }

  /** The stages of the query, and after them those of each subquery that is still open. */
  private static List<List<String>> openPipelines(String statement) {
    var levels = new ArrayList<>(List.of(new StringBuilder()));
    for (int i = 0; i < statement.length(); i++) {
      char c = statement.charAt(i);
      if (c == '(') {
        levels.add(new StringBuilder());
      } else if (c == ')' && levels.size() > 1) {
        levels.remove(levels.size() - 1);
        levels.get(levels.size() - 1).append("()");
      } else {
        levels.get(levels.size() - 1).append(c);
      }
    }
    var texts = new ArrayList<String>();
    for (StringBuilder level : levels) {
      if (texts.isEmpty() || level.indexOf("|") >= 0) {
        texts.add(level.toString());
      } else {
        texts.set(texts.size() - 1, texts.get(texts.size() - 1) + "(" + level);
      }
    }
    return texts.stream()
        .map(text -> Stream.of(text.split("\\|", -1)).map(String::stripLeading).toList())
        .toList();
  }

  private static Collection<String> after(SchemaOutline schema, List<List<String>> pipelines) {
    List<String> stages = pipelines.get(pipelines.size() - 1);
    String last = stages.get(stages.size() - 1);
    if (last.matches("(?s):schema\\s+|.*\\bis\\s+(not\\s+)?")) {
      return schema.types.keySet().stream().filter(name -> !name.contains(" ")).toList();
    } else if (stages.size() == 1) {
      List<String> sources =
          schema.sources.keySet().stream()
              .filter(name -> name.startsWith(last))
              .map(name -> name.substring(last.length()))
              .toList();
      return !sources.isEmpty() || !last.endsWith(".")
          ? sources
          : schema.membersOf(typeOfSource(schema, last)).keySet();
    } else if (last.isEmpty()) {
      return QueryParser.stageNames();
    } else if (last.matches("(?s)join\\s+\\w+\\s*=\\s*|.*\\$source\\.")) {
      return schema.sources.keySet();
    }
    Item item = itemOf(schema, pipelines);
    Matcher compared = COMPARED.matcher(last);
    Matcher path = PATH.matcher(last);
    if (compared.find()) {
      return schema.enums.getOrDefault(item.follow(schema, compared.group(1)), List.of());
    } else if (last.contains("\"") || last.contains("'")) {
      return List.of();
    } else if (last.matches("call\\s+")) {
      return schema.family(item.type).stream()
          .flatMap(type -> type.methods().stream())
          .distinct()
          .toList();
    }
    boolean below = path.find();
    String type = below ? item.follow(schema, path.group(1)) : item.type;
    var names =
        new ArrayList<>(
            TIME_TYPE.matcher(type).matches() ? TIME_MEMBERS : schema.membersOf(type).keySet());
    names.addAll(METAS);
    if (!below) {
      names.addAll(item.joined.keySet());
      names.addAll(FUNCTIONS);
      names.addAll(item.outer == null ? List.of() : List.of("$outer"));
      names.addAll(last.matches("(?s).*[^\\w]\\(\\s*") ? schema.sources.keySet() : List.of());
    }
    return names;
  }

  /**
   * The type of an item, those of the names that joins gave it, and the item around its subquery.
   */
  private record Item(String type, Map<String, String> joined, @Nullable Item outer) {
    String follow(SchemaOutline schema, String path) {
      String[] parts = path.split("\\.", 2);
      String rest = parts.length == 2 ? parts[1] : "";
      if (parts[0].equals("$outer") && outer != null) {
        return outer.follow(schema, rest);
      }
      String match = joined.get(parts[0]);
      return match != null
          ? Completions.follow(schema, match, rest)
          : Completions.follow(schema, type, path);
    }
  }

  private static Item itemOf(SchemaOutline schema, List<List<String>> pipelines) {
    Item item = itemOf(schema, pipelines.get(0), null);
    for (List<String> subquery : pipelines.subList(1, pipelines.size())) {
      item = itemOf(schema, subquery, item);
    }
    return item;
  }

  /** The items in the last stage, as far as {@code get}, {@code is} and {@code join} tell. */
  private static Item itemOf(SchemaOutline schema, List<String> stages, @Nullable Item outer) {
    String source = stages.get(0).strip().replace("$source.", "");
    String type = typeOfSource(schema, source);
    type = type.isEmpty() && outer != null ? outer.follow(schema, source) : type;
    var joined = new HashMap<String, String>();
    for (int i = 1; i < stages.size(); i++) {
      Matcher move = MOVE.matcher(stages.get(i));
      Matcher narrowing = NARROWING.matcher(stages.get(i));
      Matcher join = JOIN.matcher(stages.get(i));
      if (i < stages.size() - 1 && move.lookingAt()) {
        type = new Item(type, joined, outer).follow(schema, move.group(1));
        joined.clear();
      } else if (narrowing.lookingAt() && schema.types.containsKey(narrowing.group(1))) {
        type = narrowing.group(1);
      } else if (join.lookingAt()) {
        joined.put(join.group(1), typeOfSource(schema, join.group(2)));
      }
    }
    return new Item(type, joined, outer);
  }

  private static String typeOfSource(SchemaOutline schema, String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('.', end - 1)) {
      String type = schema.sources.get(path.substring(0, end));
      if (type != null) {
        return follow(schema, type, path.substring(end));
      }
    }
    return "";
  }

  private static String follow(SchemaOutline schema, String start, String path) {
    String type = start;
    for (String member : path.split("\\.")) {
      type = member.isEmpty() ? type : schema.membersOf(type).getOrDefault(member, "");
    }
    return type;
  }
}
