package org.rql4j.internal.type;

import java.lang.reflect.Method;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.rql4j.adapter.TypeAdapter;

/** The questions that the engine puts to adapters about a value. */
public enum Capability {
  ID("id"),
  RESOLVE("resolve"),
  LIVENESS("isAlive"),
  LOAD_STATE("isLoaded"),
  PROXY("proxyTarget"),
  ENCODE("encode"),
  COERCE("coerce"),
  EQUAL("equal"),
  COMPARE("compare"),
  KEY("key"),
  CALCULATE("calculate"),
  COMPONENTS("components"),
  FROM_COMPONENTS("fromComponents"),
  COPY("copy"),
  MEMBERS("members"),
  CREATE("create");

  private final String methodName;

  Capability(String methodName) {
    this.methodName = methodName;
  }

  /** The method of {@link TypeAdapter} that answers. */
  public String methodName() {
    return methodName;
  }

  /** What an adapter can answer: the methods it overrides. The engine skips the others. */
  static Set<Capability> of(TypeAdapter<?> adapter) {
    var overridden = new HashSet<String>();
    for (Method method : adapter.getClass().getMethods()) {
      if (method.getDeclaringClass() != TypeAdapter.class) {
        overridden.add(method.getName());
      }
    }
    var capabilities = EnumSet.noneOf(Capability.class);
    for (Capability capability : values()) {
      if (overridden.contains(capability.methodName)) {
        capabilities.add(capability);
      }
    }
    return capabilities;
  }
}
