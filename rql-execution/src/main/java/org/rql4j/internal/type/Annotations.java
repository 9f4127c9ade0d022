package org.rql4j.internal.type;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlDescription;

/** Tells annotations by name, as the host may have its own copy of their classes. */
public final class Annotations {
  private Annotations() {}

  /**
   * Reading any annotation of a class initialises the enums in all of them. An engine that is a
   * guest, in a loader that the class cannot see, first looks for the name in the class file.
   */
  private static boolean mayHave(Class<?> type, String name) {
    ClassLoader own = Annotations.class.getClassLoader();
    for (ClassLoader each = type.getClassLoader(); each != null; each = each.getParent()) {
      if (each == own) {
        return true;
      }
    }
    return type.getClassLoader() != null && Mentions.OF_CLASS.get(type).mayHold(name);
  }

  /** The types that a class file names; null if there is no such file. */
  private record Mentions(@Nullable Set<String> descriptors) {
    private static final Pattern DESCRIPTOR = Pattern.compile("L[a-z][\\w/]+;");

    static final PerClass<Mentions> OF_CLASS =
        new PerClass<>() {
          @Override
          protected Mentions compute(Class<?> type) {
            String path = "/" + type.getName().replace('.', '/') + ".class";
            try (InputStream file = type.getResourceAsStream(path)) {
              if (file == null) {
                return new Mentions(null);
              }
              var found = new HashSet<String>();
              Matcher each = DESCRIPTOR.matcher(new String(file.readAllBytes(), ISO_8859_1));
              while (each.find()) {
                found.add(each.group());
              }
              return new Mentions(found);
            } catch (IOException unreadable) {
              return new Mentions(null);
            }
          }
        };

    boolean mayHold(String name) {
      return descriptors == null || descriptors.contains("L" + name.replace('.', '/') + ";");
    }
  }

  public static boolean has(AnnotatedElement element, Class<? extends Annotation> annotation) {
    return find(element, annotation.getName()) != null;
  }

  public static @Nullable Annotation find(AnnotatedElement element, String name) {
    Class<?> owner =
        element instanceof java.lang.reflect.Member member
            ? member.getDeclaringClass()
            : element instanceof Class<?> type ? type : null;
    if (owner != null && !mayHave(owner, name)) {
      return null;
    }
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
