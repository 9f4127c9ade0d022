package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.export.Savable;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.math.Transform;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.text.PlanText;

/**
 * Compares a model with what came back from saving it. jME writes only what a class's {@code write}
 * asks for, and says nothing about the rest.
 */
final class RoundTrip {
  private final IdentityHashMap<Object, Object> compared = new IdentityHashMap<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  private RoundTrip() {}

  /** The first thing that the copy lacks, in words; null if it lacks nothing. */
  static @Nullable String loss(Spatial model, @Nullable Object copy) {
    return new RoundTrip().ofSpatial(model, copy);
  }

  private @Nullable String ofSpatial(Spatial spatial, @Nullable Object copy) {
    String loss = ofObject(spatial, copy);
    if (loss == null) {
      loss = ofParts(spatial, (Spatial) requireNonNull(copy));
    }
    if (loss != null) {
      return "on " + PlanText.quote(ScenePaths.nameOf(spatial)) + ", " + loss;
    }
    if (spatial instanceof Node node && copy instanceof Node twin) {
      for (int i = 0; i < node.getQuantity() && loss == null; i++) {
        loss = ofSpatial(node.getChild(i), i < twin.getQuantity() ? twin.getChild(i) : null);
      }
    }
    return loss;
  }

  private @Nullable String ofParts(Spatial spatial, Spatial copy) {
    Iterator<Savable> twins = Components.of(copy).iterator();
    for (Savable component : Components.of(spatial)) {
      String loss = ofObject(component, twins.hasNext() ? twins.next() : null);
      if (loss != null) {
        return loss;
      }
    }
    for (String key : spatial.getUserDataKeys()) {
      if (!same(spatial.getUserData(key), copy.getUserData(key))) {
        return "the user data " + PlanText.quote(key) + " would be lost";
      }
    }
    if (spatial instanceof Geometry geometry && geometry.getMaterial() != null) {
      Material twin = ((Geometry) copy).getMaterial();
      for (MatParam parameter : geometry.getMaterial().getParams()) {
        if (twin == null || !same(parameter.getValue(), twin.getParamValue(parameter.getName()))) {
          return "the material parameter " + parameter.getName() + " would be lost";
        }
      }
    }
    return null;
  }

  private @Nullable String ofObject(Object object, @Nullable Object copy) {
    String type = object.getClass().getName();
    if (copy == null || copy.getClass() != object.getClass()) {
      return type
          + " would be lost: it needs a constructor without arguments, and a read that works";
    }
    compared.put(object, copy);
    for (Field field : fields.computeIfAbsent(object.getClass(), RoundTrip::stateOf)) {
      try {
        if (!field.trySetAccessible() || !same(field.get(object), field.get(copy))) {
          return "%s.%s would be lost: store it in write and read, or make it transient"
              .formatted(type, field.getName());
        }
      } catch (IllegalAccessException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
    return null;
  }

  /** All lasting fields of the game's classes, and the settings of jME's own controls. */
  private static List<Field> stateOf(Class<?> type) {
    var state = new ArrayList<Field>();
    for (Class<?> level = type; level != null && !isJdk(level); level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        if (Settings.isJme(level)
            ? Control.class.isAssignableFrom(level) && Settings.isSetting(field)
            : Settings.lasts(field)) {
          state.add(field);
        }
      }
    }
    return state;
  }

  private boolean same(@Nullable Object value, @Nullable Object copy) {
    if (value == null || copy == null || value == copy) {
      return value == copy;
    } else if (value instanceof Object[] array) {
      return copy instanceof Object[] twin
          && sameElements(Arrays.asList(array), Arrays.asList(twin));
    } else if (value instanceof Collection<?> elements) {
      return copy instanceof Collection<?> twin
          && ((value instanceof Set && value.equals(copy)) || sameElements(elements, twin));
    } else if (value instanceof Map<?, ?> map) {
      return copy instanceof Map<?, ?> twin
          && map.size() == twin.size()
          && map.entrySet().stream()
              .allMatch(entry -> same(entry.getValue(), twin.get(entry.getKey())));
    } else if (value instanceof Number || value instanceof CharSequence) {
      // Atomic numbers and string builders have no equals of their own.
      return value.getClass() == copy.getClass() && value.toString().equals(copy.toString());
    } else if (value instanceof Spatial) {
      // Its fields have their turn in the walk over the tree.
      return value.getClass() == copy.getClass();
    }
    Class<?> type = value.getClass();
    if (type.isArray()
        || isJdk(type)
        || Settings.isValue(type)
        || value instanceof Enum
        || value instanceof Transform) {
      return Objects.deepEquals(value, copy);
    }
    return compared.get(value) == copy || ofObject(value, copy) == null;
  }

  private boolean sameElements(Collection<?> elements, Collection<?> copy) {
    Iterator<?> twins = copy.iterator();
    return elements.size() == copy.size()
        && elements.stream().allMatch(element -> same(element, twins.next()));
  }

  private static boolean isJdk(Class<?> type) {
    return type.getName().startsWith("java.");
  }
}
