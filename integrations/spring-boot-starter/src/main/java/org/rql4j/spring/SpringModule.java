package org.rql4j.spring;

import java.util.List;
import org.rql4j.access.AccessPolicy;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;

/** The source {@code beans}, the adapters for Spring's own ways, and the audit log. */
final class SpringModule implements RqlModule {
  private static final String GUIDE =
      """
      `beans` holds the application's Spring beans that exist so far. A read looks behind a proxy; a
      write or call goes through it, and so runs in its transaction. Queries see memory, not the
      database: what has not been loaded reads as `error(unsupported)`, and `set` saves nothing.

      ```rql
      beans | select name=(spring.beanName($)) $type $ref
      ```
      """;

  private final Singletons singletons;
  private final AccessPolicy policy;
  private final boolean computedGetters;

  SpringModule(
      ConfigurableListableBeanFactory beans, AccessPolicy policy, RqlProperties properties) {
    this.singletons = new Singletons(beans, policy, properties.beans());
    this.policy = policy;
    this.computedGetters = properties.computedGetters();
  }

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            Source.of("beans", () -> List.copyOf(singletons.byName().values()))
                .describe("the application's singleton beans"))
        .addFunction(
            HostFunction.of(
                    "spring.bean", call -> singletons.byName().get(call.<String>get("name")))
                .parameter("name", String.class)
                .describe("the one of `beans` with this name, or null"))
        .addFunction(
            HostFunction.of("spring.beanName", call -> singletons.nameOf(call.get("bean")))
                .parameter("bean", Object.class)
                .describe("the name of one of `beans`"))
        .addAdapter(new AopProxyAdapter(policy))
        .addAdapter(new ApplicationClassAdapter(policy, computedGetters, context.secretNames()))
        .addCommitted(new AuditLog())
        .addGuide("Spring", GUIDE);
  }

  @Override
  public String name() {
    return "spring";
  }
}
