package org.rql4j.internal.mutate;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.Generics;

/** Reaches a target's methods through a proxy that shares only its interfaces. */
final class Proxies {
  private Proxies() {}

  /** The method as the proxy offers it; null if it does not, and so has no advice for it. */
  static @Nullable Method on(Object proxy, Method method) {
    for (Class<?> type : Generics.supertypes(proxy.getClass())) {
      for (Method offered : type.getMethods()) {
        if (isImplementedBy(offered, method) && offered.trySetAccessible()) {
          return offered;
        }
      }
    }
    return null;
  }

  private static boolean isImplementedBy(Method offered, Method method) {
    Class<?>[] resolved =
        Arrays.stream(offered.getGenericParameterTypes())
            .map(type -> Generics.raw(Generics.resolve(type, method.getDeclaringClass())))
            .toArray(Class<?>[]::new);
    return offered.getName().equals(method.getName())
        && Arrays.equals(resolved, method.getParameterTypes());
  }
}
