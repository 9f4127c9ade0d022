package org.rql4j.spring;

import java.util.List;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.change.ChangePolicy;
import org.rql4j.jvm.Jvm;
import org.rql4j.module.RqlModule;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.spring.RqlProperties.JvmPart;
import org.rql4j.spring.sources.SpringSources;
import org.rql4j.text.Suggestions;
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
            .adapter(new BeanMembers(properties, policy));
    checkBeans(properties, beans);
    for (String method : properties.allowedMethods()) {
      engine.adapter(AllowedMethod.parse(method, loader));
    }
    for (JvmPart part : properties.jvm()) {
      RqlModule module =
          switch (part) {
            case CONSOLE -> null; // It is a bean, since it has to be closed.
            case LOGGERS -> Jvm.loggers();
            case THREADS -> Jvm.threads();
            case THREAD_POOLS -> Jvm.threadPools();
            case PROFILER -> Jvm.profiler();
            case HEAP -> Jvm.heap();
            case MBEANS -> AllowedMBeans.module(properties.mbeans());
          };
      if (module != null) {
        engine.module(new DefaultModule(module));
      }
    }
    return engine;
  }

  private static void checkBeans(RqlProperties properties, ConfigurableListableBeanFactory beans) {
    for (String name : properties.beans()) {
      if (!beans.containsLocalBean(name)) {
        String close = Suggestions.didYouMean(name, List.of(beans.getBeanDefinitionNames()));
        throw new IllegalArgumentException(
            "rql.beans: there is no bean '" + name + "'" + (close == null ? "" : "; " + close));
      }
    }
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
