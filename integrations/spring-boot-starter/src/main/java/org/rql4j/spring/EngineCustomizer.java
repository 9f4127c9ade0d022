package org.rql4j.spring;

import org.rql4j.Engine;

/** A bean that configures the engine last, after the properties and the modules. */
@FunctionalInterface
public interface EngineCustomizer {
  /** Adds to or replaces what the starter has set. */
  void customize(Engine.Builder engine);
}
