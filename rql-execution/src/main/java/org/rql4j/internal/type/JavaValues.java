package org.rql4j.internal.type;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Kind;

/**
 * Java's own equality and order, for a class that defines them and has no identity. They come last
 * among a type's adapters, so that the engine has one way to ask about any value.
 */
public final class JavaValues {
  private JavaValues() {}

  /** The application's {@code equals}, {@code hashCode} or {@code compareTo} threw. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String method;
    private final Throwable thrown;

    private Failure(Object value, String method, Throwable thrown) {
      super(null, null, false, false);
      this.method = TypeNames.nearestNamed(value.getClass()).getSimpleName() + "." + method;
      this.thrown = thrown;
    }

    public String method() {
      return method;
    }

    public Throwable thrown() {
      return thrown;
    }
  }

  /** Null unless the class overrides {@code equals}. The one that records are given is final. */
  static @Nullable TypeAdapter<Object> equality(Class<?> type) {
    for (Class<?> own = type; own != null && own != Object.class; own = own.getSuperclass()) {
      for (Method method : Declarations.methodsOf(own)) {
        if (method.getName().equals("equals")
            && Arrays.equals(method.getParameterTypes(), new Class<?>[] {Object.class})) {
          boolean generated =
              own.isRecord()
                  ? Modifier.isFinal(method.getModifiers())
                  : own.getName().contains("CGLIB$$");
          if (!generated) {
            return new Equals();
          }
          if (own.isRecord()) {
            return null;
          }
        }
      }
    }
    return null;
  }

  /** Whether the adapter is the one that calls a class's own {@code equals}. */
  public static boolean isEquality(TypeAdapter<?> adapter) {
    return adapter instanceof Equals;
  }

  /** Null unless the class is comparable. */
  static @Nullable TypeAdapter<Object> order(Class<?> type) {
    return Comparable.class.isAssignableFrom(type)
        ? new CompareTo(Generics.raw(Generics.argument(type, Comparable.class, 0)), type)
        : null;
  }

  /** Objects that hold each other overflow the stack, and are then equal only to themselves. */
  private static final class Equals extends TypeAdapter<Object> {
    Equals() {
      super(Object.class);
    }

    @Override
    public @Nullable Boolean equal(Object value, Object other, Kernel kernel) {
      // Against text or a number it is a slip, which has to stay unknown.
      return Kind.fixedFor(other.getClass()) != null ? null : areEqual(value, other);
    }

    @Override
    public Object key(Object value) {
      try {
        return new Key(value, value.hashCode());
      } catch (StackOverflowError cyclic) {
        return new Key(value, System.identityHashCode(value));
      } catch (RuntimeException e) {
        throw new Failure(value, "hashCode", e);
      }
    }
  }

  private static boolean areEqual(Object value, Object other) {
    try {
      return value == other || value.equals(other);
    } catch (StackOverflowError cyclic) {
      return false;
    } catch (RuntimeException e) {
      throw new Failure(value, "equals", e);
    }
  }

  private record Key(Object value, int hash) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that && hash == that.hash && areEqual(value, that.value);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private static final class CompareTo extends TypeAdapter<Object> {
    private final Class<?> family;

    /** A raw {@code Comparable} does not say what it takes, so it gets only its own kind. */
    CompareTo(Class<?> declared, Class<?> type) {
      super(Object.class);
      Class<?> top = type;
      while (top.getSuperclass() != null
          && Comparable.class.isAssignableFrom(top.getSuperclass())) {
        top = top.getSuperclass();
      }
      family = declared == Object.class ? top : declared;
    }

    @Override
    @SuppressWarnings("unchecked") // The other value is of the type that the class declares.
    public @Nullable Integer compare(Object value, Object other, Kernel kernel) {
      try {
        return family.isInstance(other) ? ((Comparable<Object>) value).compareTo(other) : null;
      } catch (ClassCastException otherKind) {
        return null;
      } catch (RuntimeException | StackOverflowError e) {
        throw new Failure(value, "compareTo", e);
      }
    }
  }
}
