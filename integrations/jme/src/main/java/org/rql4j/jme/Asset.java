package org.rql4j.jme;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.text.PlanText;

/** A file of the asset folder. */
record Asset(String path, Kind kind, long bytes) {
  /** The sorts of file that a query may load. */
  enum Kind {
    MODEL("j3o", "gltf", "glb", "obj"),
    MATERIAL("j3m"),
    SHADER("j3md"),
    TEXTURE("png", "jpg", "jpeg", "bmp", "gif", "tga", "dds", "hdr");

    private final List<String> extensions;

    Kind(String... extensions) {
      this.extensions = List.of(extensions);
    }

    static @Nullable Kind of(String path) {
      String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
      return Stream.of(values())
          .filter(kind -> kind.extensions.contains(extension))
          .findAny()
          .orElse(null);
    }

    /** Refuses the path of any other sort of file. */
    void check(String path) {
      if (of(path) != this) {
        throw new IllegalArgumentException(
            "%s is not a %s: expected .%s"
                .formatted(
                    PlanText.quote(path),
                    name().toLowerCase(Locale.ROOT),
                    String.join(", .", extensions)));
      }
    }
  }
}
