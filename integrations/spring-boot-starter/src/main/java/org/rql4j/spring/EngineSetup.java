package org.rql4j.spring;

import java.util.List;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.change.ChangePolicy;
import org.rql4j.jvm.Jvm;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.spring.RqlProperties.JvmPart;
import org.rql4j.spring.sources.SpringSources;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.context.ConfigurableApplicationContext;

/** Turns the properties into an engine's settings. */
final class EngineSetup {
  private EngineSetup() {}

  static Engine.Builder builder(RqlProperties properties, ConfigurableApplicationContext context) {
    ConfigurableListableBeanFactory beans = context.getBeanFactory();
    AccessPolicy policy = policy(properties, beans);
    ClassLoader loader = beans.getBeanClassLoader();
    Engine.Builder engine =
        Engine.builder()
            .access(policy)
            .mutations(properties.mutations())
            .changes(ChangePolicy.defaults().withTargetLimit(properties.maxTargets()))
            .budgets(
                Budgets.defaults()
                    .with(Budget.TIMEOUT_MS, properties.timeout().toMillis())
                    .with(Budget.MAX_ROWS, properties.maxRows()))
            .module(
                SpringSources.of(context)
                    .withPackages(properties.packages())
                    .withBeans(properties.beans())
                    .withEntityWrites(properties.entityWrites()))
            .module(Jvm.auditLog())
            .module(new StarterModule(properties));
    for (String method : properties.allowedMethods()) {
      engine.adapter(AllowedMethod.parse(method, loader));
    }
    for (JvmPart part : properties.jvm()) {
      switch (part) {
        case CONSOLE -> {} // It is a bean, since it has to be closed.
        case LOGGERS -> engine.module(Jvm.loggers());
        case THREADS -> engine.module(Jvm.threads());
        case THREAD_POOLS -> engine.module(Jvm.threadPools());
        case PROFILER -> engine.module(Jvm.profiler());
        case MBEANS -> engine.module(Jvm.mbeans());
      }
    }
    return engine;
  }

  /** Library classes stay closed: their getters open connections and lead to the container. */
  private static AccessPolicy policy(
      RqlProperties properties, ConfigurableListableBeanFactory beans) {
    List<String> packages =
        properties.packages().isEmpty() && AutoConfigurationPackages.has(beans)
            ? AutoConfigurationPackages.get(beans)
            : properties.packages();
    if (packages.isEmpty()) {
      throw new IllegalStateException(
          "set rql.packages: the application names no package of its own");
    }
    AccessPolicy policy =
        AccessPolicy.packages(packages.get(0), packages.stream().skip(1).toArray(String[]::new))
            .maskNames(properties.secretNames().toArray(String[]::new));
    return properties.privateFields() ? policy.includeFields(field -> true) : policy;
  }
}
