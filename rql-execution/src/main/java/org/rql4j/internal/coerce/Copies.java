package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.internal.value.Lists;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Copies what has no identity but can change: collections, maps, arrays, dates and structs. */
public final class Copies {
  private static final int MAX_DEPTH = 16;

  private final Run run;
  private int depth;

  private Copies(Run run) {
    this.run = run;
  }

  /** A host's value as it is now; the value itself if it is an object or cannot change. */
  public static @Nullable Object of(Run run, @Nullable Object raw) {
    return raw == null || Kind.fixedFor(raw.getClass()) != null ? raw : new Copies(run).copy(raw);
  }

  /** A list, array or map with the same parts, which takes changes whatever the original does. */
  public static Object editable(Run run, Object container) {
    run.meter().buildList(Lists.knownSize(run, container));
    if (container instanceof IdentityHashMap<?, ?> map) {
      return new IdentityHashMap<>(map);
    } else if (container instanceof Map<?, ?> map) {
      return container instanceof SortedMap<?, ?> sorted
          ? new TreeMap<>(sorted)
          : new LinkedHashMap<>(map);
    }
    return container instanceof Collection<?> all ? new ArrayList<>(all) : arrayCopy(container);
  }

  /**
   * The parts of a list, array or map in a new container of a declared type. It throws a {@link
   * ConversionException} if there can be none.
   */
  public static Object repacked(Run run, Object parts, Type type, @Nullable Object like) {
    try {
      if (parts instanceof Map<?, ?> map) {
        var entries = new ArrayList<Map.Entry<@Nullable Object, @Nullable Object>>();
        map.forEach((key, value) -> entries.add(new AbstractMap.SimpleEntry<>(key, value)));
        return CollectionKinds.mapOf(entries, type, like);
      }
      return parts instanceof Collection<?> all
          ? CollectionKinds.listOf(new ArrayList<@Nullable Object>(all), type, like)
          : parts;
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw Coercion.of(run).threw("copying a " + run.models().names().of(type), e);
    }
  }

  private @Nullable Object copy(@Nullable Object raw) {
    if (raw == null || depth > MAX_DEPTH) {
      return raw;
    }
    run.meter().tick();
    TypeModel model = run.model(raw);
    if (model.kind() == Kind.OBJECT && model.wrapper() == null) {
      return raw;
    } else if (run.adapters().ask(model, Capability.LOAD_STATE, raw) != null) {
      return raw;
    }
    depth++;
    try {
      if (model.wrapper() != null) {
        return wrapper(raw, model.wrapper());
      } else if (model.kind() == Kind.STRUCT) {
        return model.isHandle() || raw instanceof Record ? raw : struct(raw, model);
      } else if (raw instanceof Date date) {
        return date.clone();
      }
      boolean sized = model.kind().isCollection() && Lists.knownSize(run, raw) >= 0;
      return sized ? container(raw) : raw;
    } finally {
      depth--;
    }
  }

  /**
   * A part keeps a class of the host's, even uncopied: its container may be declared to hold it.
   */
  private @Nullable Object part(@Nullable Object raw) {
    Object copy = copy(raw);
    boolean standIn =
        (raw instanceof Collection || raw instanceof Map)
            && !TypeModels.isJdk(raw.getClass())
            && !raw.getClass().isInstance(copy);
    return standIn ? raw : copy;
  }

  private Object wrapper(Object raw, WrapperAdapter<Object> wrapper) {
    Object content =
        wrapper.isMutable() || wrapper instanceof ContainerAdapter ? null : wrapper.content(raw);
    Object copy = part(content);
    return copy == content ? raw : requireNonNullElse(wrapper.wrap(copy), raw);
  }

  @SuppressWarnings("unchecked") // Each part is replaced by a copy of itself.
  private Object container(Object raw) {
    Object parts = editable(run, raw);
    if (parts instanceof Map<?, ?> map) {
      ((Map<?, @Nullable Object>) map).replaceAll((key, value) -> part(value));
    } else if (parts instanceof List<?> list) {
      ((List<@Nullable Object>) list).replaceAll(this::part);
    } else if (parts instanceof Object[] array) {
      Arrays.setAll(array, i -> part(array[i]));
    }
    return repacked(run, parts, Object.class, raw);
  }

  private static Object arrayCopy(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  /** By field, so that the copy also has the state which no member shows. */
  private Object struct(Object struct, TypeModel model) {
    Object adapted = run.adapters().ask(model, Capability.COPY, struct);
    if (adapted != null) {
      return adapted;
    }
    try {
      Object copy = Construction.plain(model.type());
      for (Class<?> type = model.type(); type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers())) {
            field.trySetAccessible();
            Object own = field.get(struct);
            Object copied = copy(own);
            field.set(copy, field.getType().isInstance(copied) ? copied : own);
          }
        }
      }
      return copy;
    } catch (ReflectiveOperationException e) {
      if (model.members().all().stream().allMatch(member -> member.setter() == null)) {
        return struct;
      }
      throw new RqlException(
          Code.UNSUPPORTED,
          "the struct " + model.name() + " cannot be copied, so it cannot be changed safely",
          "the host has to give its adapter a copy method");
    }
  }
}
