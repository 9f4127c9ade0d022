package org.rql4j.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the files of a vector folder. Each fault is an {@link IllegalArgumentException}. */
final class VectorFolder {
  private final Path folder;

  VectorFolder(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(folder + " is not a folder");
    }
    this.folder = folder;
  }

  List<Vector> cases() {
    var cases = new ArrayList<Vector>();
    for (String file : vectorFiles()) {
      int number = 0;
      for (String line : read(file).lines().toList()) {
        number++;
        if (!line.isBlank()) {
          cases.add(new Vector(file, number, Json.parse(line, file + ":" + number)));
        }
      }
    }
    if (cases.isEmpty()) {
      throw new IllegalArgumentException(folder + " has no .jsonl file with a case in it");
    }
    return cases;
  }

  @Nullable JsonNode graph() {
    return optionalJson("graph.json");
  }

  /** The reason for each case that is meant to fail, by its name. */
  Map<String, String> knownDifferences() {
    var reasons = new HashMap<String, String>();
    JsonNode listed = optionalJson("known-differences.json");
    if (listed != null) {
      listed.forEachEntry((name, reason) -> reasons.put(name, reason.asText()));
    }
    return reasons;
  }

  private @Nullable JsonNode optionalJson(String file) {
    if (!Files.exists(folder.resolve(file))) {
      return null;
    }
    JsonNode json = Json.parse(read(file), file);
    if (!json.isObject()) {
      throw new IllegalArgumentException(file + " must hold a JSON object");
    }
    return json;
  }

  private List<String> vectorFiles() {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".jsonl"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot list " + folder + ": " + e, e);
    }
  }

  private String read(String file) {
    try {
      return Files.readString(folder.resolve(file));
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + folder.resolve(file) + ": " + e, e);
    }
  }
}
