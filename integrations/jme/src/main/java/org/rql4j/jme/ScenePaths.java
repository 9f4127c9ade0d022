package org.rql4j.jme;

import static java.util.Objects.requireNonNullElse;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.text.PlanText;

/**
 * Paths such as {@code /Root Node/Level/Crate[1]}. Siblings that share a name are numbered from 0,
 * and so are those without one.
 */
final class ScenePaths {
  private static final int SHOWN_MATCHES = 3;

  private final Supplier<List<Spatial>> tops;
  private IdentityHashMap<Spatial, String> steps = new IdentityHashMap<>();

  ScenePaths(Supplier<List<Spatial>> tops) {
    this.tops = tops;
  }

  void forget() {
    if (!steps.isEmpty()) {
      steps = new IdentityHashMap<>();
    }
  }

  String of(Spatial spatial) {
    Node parent = spatial.getParent();
    if (!steps.containsKey(spatial)) {
      name(parent == null ? tops.get() : parent.getChildren());
    }
    return (parent == null ? "" : of(parent)) + "/" + steps.getOrDefault(spatial, nameOf(spatial));
  }

  /** Names all siblings at once, or else a node with many children would take quadratic time. */
  private void name(List<Spatial> siblings) {
    var byName = new HashMap<String, List<Spatial>>();
    for (Spatial sibling : siblings) {
      byName.computeIfAbsent(nameOf(sibling), name -> new ArrayList<>()).add(sibling);
    }
    byName.forEach(
        (name, namesakes) -> {
          boolean unique = namesakes.size() == 1 && !name.isEmpty();
          for (int i = 0; i < namesakes.size(); i++) {
            steps.put(namesakes.get(i), unique ? name : name + "[" + i + "]");
          }
        });
  }

  /**
   * The one candidate with this name, this path, or a path that ends in these steps.
   *
   * @throws IllegalArgumentException if there are several
   */
  @Nullable Spatial find(String text, List<Spatial> candidates) {
    boolean mayBePath = text.contains("/") || text.endsWith("]");
    var found = new ArrayList<Spatial>();
    for (Spatial candidate : candidates) {
      if (text.equals(candidate.getName()) || (mayBePath && isAt(candidate, text))) {
        found.add(candidate);
      }
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "%d spatials match %s; use a path, such as %s"
              .formatted(
                  found.size(),
                  PlanText.quote(text),
                  found.stream()
                      .limit(SHOWN_MATCHES)
                      .map(this::of)
                      .map(PlanText::quote)
                      .collect(Collectors.joining(", "))));
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private boolean isAt(Spatial spatial, String text) {
    return text.contains(nameOf(spatial))
        && (text.startsWith("/") ? of(spatial).equals(text) : of(spatial).endsWith("/" + text));
  }

  static String nameOf(Spatial spatial) {
    return requireNonNullElse(spatial.getName(), "");
  }
}
