package org.rql4j.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words that can come next in a half-typed query. */
final class Completions {
  private static final List<String> COMMANDS =
      List.of("help", "guide", "schema", "undo", "redo", "forget", "quit");
  private static final List<String> STAGES =
      List.of(
          "where select sort first skip count get recurse distinct group-by sum avg min max describe set call"
              .split(" "));
  private static final List<String> METAS = List.of("$ref", "$type", "$path", "$index", "$depth");
  private static final Pattern WORD = Pattern.compile("(?:[$\\w][\\w-]*)?$");
  private static final Pattern PATH = Pattern.compile("([\\w.-]+)\\.$");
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
    String[] stages = text.substring(text.lastIndexOf(';') + 1).split("\\|", -1);
    return after(outline, Stream.of(stages).map(String::stripLeading).toList());
  }

  private static Collection<String> after(SchemaOutline schema, List<String> stages) {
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
      return STAGES;
    }
    String item = itemType(schema, stages);
    Matcher compared = COMPARED.matcher(last);
    Matcher path = PATH.matcher(last);
    if (compared.find()) {
      return schema.enums.getOrDefault(follow(schema, item, compared.group(1)), List.of());
    } else if (last.contains("\"") || last.contains("'")) {
      return List.of();
    } else if (last.matches("call\\s+")) {
      return schema.family(item).stream()
          .flatMap(type -> type.methods().stream())
          .distinct()
          .toList();
    }
    var names =
        new ArrayList<>(
            schema.membersOf(path.find() ? follow(schema, item, path.group(1)) : item).keySet());
    names.addAll(METAS);
    return names;
  }

  /** The type of the items in the last stage, as far as {@code get} and {@code is} tell. */
  private static String itemType(SchemaOutline schema, List<String> stages) {
    String type = typeOfSource(schema, stages.get(0).strip());
    for (int i = 1; i < stages.size(); i++) {
      Matcher move = MOVE.matcher(stages.get(i));
      Matcher narrowing = NARROWING.matcher(stages.get(i));
      if (i < stages.size() - 1 && move.lookingAt()) {
        type = follow(schema, type, move.group(1));
      } else if (narrowing.lookingAt() && schema.types.containsKey(narrowing.group(1))) {
        type = narrowing.group(1);
      }
    }
    return type;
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
