package org.rql4j.adapter;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Names a generic type: <code>new TypeRef&lt;List&lt;String&gt;&gt;() {}</code>. */
public abstract class TypeRef<T> {
  private final @Nullable Type given;

  /** Captures the type argument of the anonymous subclass. */
  protected TypeRef() {
    given = null;
  }

  private TypeRef(Type given) {
    this.given = given;
  }

  /** Names a type that is known only at run time, such as that of a field. */
  public static TypeRef<Object> of(Type type) {
    return new TypeRef<>(type) {};
  }

  /** The captured type. */
  public final Type type() {
    return given != null
        ? given
        : ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0];
  }
}
