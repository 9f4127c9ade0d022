package org.rql4j.internal.coerce;

import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.change.ValueHooks;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Json;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Articles;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Numbers;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/**
 * Converts a query's values to Java types. Each run has one, so that an adapter which asks the
 * kernel about a nested value continues the conversion that it is part of.
 */
public final class Coercion {
  private static final int MAX_DEPTH = 64;

  private final Run run;
  private @Nullable Object outer;
  private boolean storing;
  private boolean passing;
  private boolean probing;
  private int depth;

  /** The kernel of a run, which owns its coercion. */
  public interface Owner {
    Coercion coercion();
  }

  public Coercion(Run run) {
    this.run = run;
  }

  public static Coercion of(Run run) {
    return ((Owner) run.kernel()).coercion();
  }

  /** The conversion as adapters and functions see it. Never "declined". */
  public Coerced<Object> attempt(@Nullable Object value, Type type) {
    // An adapter works on with what it gets, so it needs a real value even in a probe.
    boolean wasProbing = probing;
    probing = false;
    try {
      return Coerced.to(convert(value, type, null));
    } catch (ConversionException refusal) {
      return Coerced.refused(refusal.reason());
    } finally {
      probing = wasProbing;
    }
  }

  /**
   * A value for the host to keep, which shares no list, map or struct with another. It throws a
   * {@link ConversionException}, or an {@link RqlException} if the host's policy forbids a part of
   * it.
   *
   * @param replaced the value whose place it takes, and whose kind of collection it keeps
   * @param madeFor the outer object of instanced literals
   */
  public @Nullable Object toStore(
      @Nullable Object value, Type type, @Nullable Object replaced, @Nullable Object madeFor) {
    outer = madeFor;
    storing = true;
    try {
      return convert(value, type, replaced);
    } finally {
      outer = null;
      storing = false;
    }
  }

  /** As {@link #toStore}, for a method's argument: a collection with no copy is passed itself. */
  public @Nullable Object toPass(@Nullable Object value, Type type, Object madeFor) {
    passing = true;
    try {
      return toStore(value, type, null, madeFor);
    } finally {
      passing = false;
    }
  }

  /** Fails as {@link #toPass} would, as far as that can be told without building anything. */
  public void probe(@Nullable Object value, Type type, Object madeFor) {
    probing = true;
    try {
      toPass(value, type, madeFor);
    } finally {
      probing = false;
    }
  }

  @Nullable Object convert(@Nullable Object operand, Type type, @Nullable Object replaced) {
    Object given = Row.unwrap(operand);
    Object value = given instanceof CalendarDuration days ? days.length() : given;
    Class<?> raw = Generics.raw(type);
    if (value instanceof Missing || value instanceof ErrorValue) {
      throw new ConversionException("there is no value, only " + MessageText.value(run, value));
    }
    TypeModel target = run.models().of(raw == Json.class ? Object.class : raw);
    if (value != null && target.kind() == Kind.NUMBER && Numbers.isNumber(value)) {
      return Scalars.number(run, (Number) value, raw);
    } else if (++depth > MAX_DEPTH) {
      depth--;
      throw new ConversionException(
          "the value holds itself, or nests more than " + MAX_DEPTH + " levels deep");
    }
    try {
      WrapperAdapter<Object> wrapper = target.wrapper();
      if (wrapper != null) {
        return wrapped(value, type, wrapper, replaced);
      } else if (value == null && raw.isPrimitive()) {
        throw mismatch(null, type);
      }
      return value == null ? null : convertValue(value, type, target, replaced);
    } finally {
      depth--;
    }
  }

  private @Nullable Object convertValue(
      Object value, Type type, TypeModel target, @Nullable Object replaced) {
    Kind kind = run.kind(value);
    Class<?> wanted = Generics.boxed(target.type());
    boolean composite = kind.isCollection() || kind == Kind.ROW || kind == Kind.ENTRY;
    if (type == Json.class) {
      return composite
          ? Containers.convert(this, value, type, null)
          : Scalars.json(run, value, replaced);
    } else if (wanted.isInstance(value)) {
      if (!composite) {
        return kept(value, kind, wanted, replaced);
      } else if (!Containers.isMadeByQuery(value)) {
        if (!storing && type instanceof Class) {
          return value;
        } else if (!CollectionKinds.canMake(wanted)) {
          return uncopied(value, type, replaced);
        }
      }
    } else {
      Object proxy = kind == Kind.OBJECT ? run.host().identities().proxyOf(value) : value;
      Coerced.Converted<?> adapted =
          wanted.isInstance(proxy) ? new Coerced.Converted<>(proxy) : askHost(value, type, target);
      if (adapted != null) {
        return adapted.value();
      }
    }
    if (Literals.builds(this, value, target)) {
      return new Literals(this).build(value, type);
    }
    Object converted =
        composite
            ? Containers.convert(this, value, type, replaced)
            : Scalars.convert(run, value, wanted);
    if (converted == null) {
      throw mismatch(value, type);
    }
    return converted;
  }

  /** A host's collection of which no copy can be made, where that gives it no second owner. */
  private Object uncopied(Object container, Type type, @Nullable Object replaced) {
    boolean changeable =
        (container instanceof Collection || container instanceof Map)
            && !CollectionKinds.isUnmodifiable(container);
    boolean lent = passing && depth == 1;
    if (storing && changeable && !lent && container != replaced) {
      throw new ConversionException(
          run.models().names().of(type)
              + " has no constructor without parameters, so it cannot be copied, and two owners would share it");
    }
    return container;
  }

  private @Nullable Object kept(Object value, Kind kind, Class<?> wanted, @Nullable Object old) {
    if (kind == Kind.NUMBER) {
      return Scalars.like(run, (Number) value, old);
    } else if (!storing || kind == Kind.STRING || kind == Kind.BOOL) {
      return value;
    } else if (kind != Kind.OBJECT) {
      return Copies.of(run, value);
    }
    Object proxy = run.host().identities().proxyOf(value);
    return wanted.isInstance(proxy) ? proxy : value;
  }

  /** What the type's adapters, or else the host's text hook, make of the value. */
  Coerced.@Nullable Converted<?> askHost(Object value, Type type, TypeModel target) {
    Object answer = run.adapters().ask(target, Capability.COERCE, value, type);
    ValueHooks hooks = run.host().changes().valueHooks();
    boolean structured = target.kind().isComposite();
    if (answer == null && hooks != null && structured && value instanceof String text) {
      try {
        answer = hooks.fromText(text, type);
      } catch (RuntimeException e) {
        throw threw("the host's text coercion", e);
      }
    }
    if (answer instanceof Coerced.Refused<?> refused) {
      throw new ConversionException(refused.reason());
    } else if (!(answer instanceof Coerced.Converted<?> converted)) {
      return null;
    } else if (converted.value() != null
        && !Generics.boxed(target.type()).isInstance(converted.value())) {
      // The adapter of a base class has answered for a subclass that it cannot make.
      throw mismatch(value, type);
    } else {
      return converted;
    }
  }

  private @Nullable Object wrapped(
      @Nullable Object value, Type type, WrapperAdapter<Object> wrapper, @Nullable Object old) {
    Class<?> raw = Generics.raw(type);
    if (raw.isInstance(value)) {
      return value;
    } else if (value instanceof Container view && raw.isInstance(view.instance()) && !storing) {
      return view.instance();
    }
    Object content = convert(value, wrapper.contentType(type), old);
    if (probing) {
      return null;
    }
    Object made;
    try {
      made = wrapper.wrap(content);
    } catch (IllegalArgumentException refused) {
      throw new ConversionException(Thrown.text(run, refused));
    } catch (RuntimeException e) {
      throw run.adapters().failure(wrapper, "wrap", e);
    }
    if (raw.isInstance(made)) {
      return made;
    } else if (value != null && made == null && wrapper instanceof ContainerAdapter) {
      throw new ConversionException(
          "a query cannot build "
              + Articles.before(raw.getSimpleName())
              + ", so it can only be read");
    } else if (value != null) {
      throw mismatch(value, type);
    }
    return null;
  }

  /** Converts one part of a list, map or literal. The {@code step} is asked for if it fails. */
  @Nullable Object part(@Nullable Object value, Type type, Supplier<String> step) {
    run.meter().tick();
    run.meter().build(32);
    try {
      return convert(value, type, null);
    } catch (ConversionException refusal) {
      throw refusal.inside(step.get());
    }
  }

  ConversionException mismatch(@Nullable Object value, Type type) {
    return new ConversionException(
        "expected " + Scalars.expected(run, type) + ", but got " + MessageText.value(run, value));
  }

  ConversionException threw(String what, Throwable thrown) {
    if (thrown instanceof RqlException own) {
      throw own;
    }
    return new ConversionException(
        what + " threw " + Thrown.text(run, Construction.causeOf(thrown)));
  }

  Run run() {
    return run;
  }

  boolean isProbing() {
    return probing;
  }

  boolean isStoring() {
    return storing;
  }

  @Nullable Object outer() {
    return outer;
  }

  void setOuter(@Nullable Object object) {
    outer = object;
  }
}
