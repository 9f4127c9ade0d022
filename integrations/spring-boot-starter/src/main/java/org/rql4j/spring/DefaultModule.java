package org.rql4j.spring;

import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** A module that the application did not ask for, and so yields its names to the application's. */
record DefaultModule(RqlModule module) implements RqlModule {
  @Override
  public void configure(ModuleContext context) {
    module.configure(context);
  }

  @Override
  public String name() {
    return module.name();
  }

  @Override
  public int order() {
    return 60;
  }
}
