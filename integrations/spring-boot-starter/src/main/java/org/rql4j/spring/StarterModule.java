package org.rql4j.spring;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** The audit log, and the starter's rule for getters. */
final class StarterModule implements RqlModule {
  private final RqlProperties properties;

  StarterModule(RqlProperties properties) {
    this.properties = properties;
  }

  @Override
  public void configure(ModuleContext context) {
    if (!properties.computedGetters()) {
      context.addAdapter(new ComputedGetters());
    }
  }

  @Override
  public String name() {
    return "spring.starter";
  }

  /** In a service, getOrders() is a database query, and its access checks are in the proxy. */
  private static final class ComputedGetters extends TypeAdapter<Object> {
    ComputedGetters() {
      super(Object.class);
    }

    @Override
    public void members(MemberTable<Object> members) {
      members.hideExplicitOnly();
    }
  }
}
