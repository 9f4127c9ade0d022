package org.rql4j.jme;

import com.jme3.light.Light;
import com.jme3.math.Transform;
import com.jme3.renderer.Camera;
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
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares an object with its reloaded copy, field by field. */
final class FieldComparison {
  /** These look like settings, but the engine works them out anew, or keeps its notes in them. */
  private static final Set<String> COMPUTED =
      Set.of(
          "Geometry.dirtyMorph",
          "Geometry.nbSimultaneousGPUMorph",
          "Camera.planeState",
          "Light.frustumCheckNeeded",
          "Light.intersectsFrustum",
          "TerrainPatch.lod",
          "TerrainPatch.previousLod",
          "AbstractCinematicEvent.time",
          "MotionEvent.currentWayPoint",
          "MotionEvent.currentValue",
          "MotionEvent.direction",
          "PhysicsCollisionObject.debugNumSides");

  private final IdentityHashMap<Object, Object> compared = new IdentityHashMap<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private final BiPredicate<Spatial, Object> sameSpatial;

  FieldComparison(BiPredicate<Spatial, Object> sameSpatial) {
    this.sameSpatial = sameSpatial;
  }

  /** The first field that the copy lacks, in words; null if it lacks none. */
  @Nullable String loss(Object object, @Nullable Object copy) {
    if (copy == null || copy.getClass() != object.getClass()) {
      return lost(
          object.getClass().getName(),
          object.getClass(),
          "it needs a constructor without arguments, and a read that works");
    }
    compared.put(object, copy);
    for (Field field : fields.computeIfAbsent(object.getClass(), FieldComparison::stateOf)) {
      try {
        if (!field.trySetAccessible() || !same(field.get(object), field.get(copy))) {
          return lost(
              object.getClass().getName() + "." + field.getName(),
              field.getDeclaringClass(),
              "store it in write and read, or make it transient");
        }
      } catch (IllegalAccessException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
    return null;
  }

  /** The advice is for a class that the game can change. */
  private static String lost(String what, Class<?> owner, String advice) {
    return what + " would be lost: " + (Settings.isJme(owner) ? "jME does not store it" : advice);
  }

  /** All lasting fields of the game's classes, and those of jME's that a query can see. */
  private static List<Field> stateOf(Class<?> type) {
    boolean inScene =
        Stream.of(Spatial.class, Control.class, Light.class, Camera.class)
            .anyMatch(kind -> kind.isAssignableFrom(type));
    var state = new ArrayList<Field>();
    for (Class<?> level = type; level != null && !isJdk(level); level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        if (Settings.isJme(level)
            ? inScene
                && Settings.isSetting(field)
                && !COMPUTED.contains(level.getSimpleName() + "." + field.getName())
            : Settings.lasts(field)) {
          state.add(field);
        }
      }
    }
    return state;
  }

  boolean same(@Nullable Object value, @Nullable Object copy) {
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
      return value.getClass() == copy.getClass()
          && String.valueOf(Settings.asStored(value))
              .equals(String.valueOf(Settings.asStored(copy)));
    } else if (value instanceof Spatial spatial) {
      return compared.get(value) == copy || sameSpatial.test(spatial, copy);
    }
    Class<?> type = value.getClass();
    if (type.isArray()
        || isJdk(type)
        || Settings.isValue(type)
        || value instanceof Enum
        || value instanceof Transform) {
      return Objects.deepEquals(Settings.asStored(value), Settings.asStored(copy));
    }
    return compared.get(value) == copy || loss(value, copy) == null;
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
