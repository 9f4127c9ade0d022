package org.rql4j.jme;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.texture.Texture;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;

/** Tells a receipt that a changed material or texture is also that of other geometries. */
final class Sharing {
  private static final int NAMED = 3;

  private final Supplier<Map<Object, Set<Geometry>>> users;

  Sharing(SceneGraph graph) {
    users = graph.cached(() -> usersIn(graph.geometries()));
  }

  @Nullable String noteOn(Change.Assignment assignment) {
    Object owner = assignment.owner();
    if (!(owner instanceof Material || owner instanceof Texture)) {
      return null;
    }
    Set<Geometry> sharers = users.get().getOrDefault(owner, Set.of());
    return sharers.size() > 1 ? "shared by " + list(sharers) : null;
  }

  /** Such as {@code 5 geometries: Crate, Lid, Door and 2 more}. */
  static String list(Collection<Geometry> geometries) {
    int count = geometries.size();
    return count
        + (count == 1 ? " geometry: " : " geometries: ")
        + geometries.stream().limit(NAMED).map(ScenePaths::nameOf).collect(Collectors.joining(", "))
        + (count > NAMED ? " and " + (count - NAMED) + " more" : "");
  }

  private static Map<Object, Set<Geometry>> usersIn(List<Geometry> geometries) {
    var users = new IdentityHashMap<Object, Set<Geometry>>();
    for (Geometry geometry : geometries) {
      Material material = geometry.getMaterial();
      if (material != null) {
        Stream.<Object>concat(Stream.of(material), Materials.texturesOf(material).stream())
            .forEach(
                part -> users.computeIfAbsent(part, key -> new LinkedHashSet<>()).add(geometry));
      }
    }
    return users;
  }
}
