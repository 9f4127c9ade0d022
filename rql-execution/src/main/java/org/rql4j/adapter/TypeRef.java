package org.rql4j.adapter;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Names a generic type: <code>new TypeRef&lt;List&lt;String&gt;&gt;() {}</code>. */
public abstract class TypeRef<T> {
  /** Captures the type argument of the anonymous subclass. */
  protected TypeRef() {}

  /** The captured type. */
  public final Type type() {
    return ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0];
  }
}
