package org.rql4j.module;

import java.util.ServiceLoader;

/**
 * An extension of the engine. Hand it to the builder, or list it as a {@link ServiceLoader}
 * provider. Modules are configured by ascending order, then name. One that throws is reported and
 * contributes nothing. A module cannot enable mutation or raise a limit. It is configured once for
 * each engine, on the thread that builds it.
 */
@FunctionalInterface
public interface RqlModule {
  /** Registers what the module brings. A later registration of a name replaces an earlier one. */
  void configure(ModuleContext context);

  /** The module's place in the order. */
  default int order() {
    return 100;
  }

  /** The module's name in reports. */
  default String name() {
    return getClass().getName();
  }
}
