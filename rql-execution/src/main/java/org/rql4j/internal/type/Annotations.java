package org.rql4j.internal.type;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlDescription;

/** Tells annotations by name, as the host may have its own copy of their classes. */
public final class Annotations {
  private Annotations() {}

  public static boolean has(AnnotatedElement element, Class<? extends Annotation> annotation) {
    return find(element, annotation.getName()) != null;
  }

  public static @Nullable Annotation find(AnnotatedElement element, String name) {
    for (Annotation each : element.getAnnotations()) {
      if (each.annotationType().getName().equals(name)) {
        return each;
      }
    }
    return null;
  }

  /** The text of its {@link RqlDescription}, if it has one. */
  public static @Nullable String description(AnnotatedElement element) {
    Annotation described = find(element, RqlDescription.class.getName());
    return described == null ? null : (String) valueOf(described, "value");
  }

  static Object valueOf(Annotation annotation, String element) {
    try {
      return annotation.annotationType().getMethod(element).invoke(annotation);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          annotation.annotationType().getName() + " has no " + element, e);
    }
  }
}
