package org.rql4j.spring;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;

/** The beans that queries may start from. It looks only at those that exist, and creates none. */
final class Singletons {
  private final ConfigurableListableBeanFactory factory;
  private final AccessPolicy policy;
  private final Set<String> alsoNamed;

  Singletons(ConfigurableListableBeanFactory factory, AccessPolicy policy, Set<String> alsoNamed) {
    this.factory = factory;
    this.policy = policy;
    this.alsoNamed = alsoNamed;
  }

  /** By name, in the order in which they were created. */
  Map<String, Object> byName() {
    var beans = new LinkedHashMap<String, Object>();
    for (String name : factory.getSingletonNames()) {
      // Asking for a bean that is being created would make an early reference to it.
      Object bean = factory.isCurrentlyInCreation(name) ? null : factory.getSingleton(name);
      if (bean != null && isListed(name, bean)) {
        beans.put(name, bean);
      }
    }
    return beans;
  }

  @Nullable String nameOf(@Nullable Object bean) {
    for (Map.Entry<String, Object> each : byName().entrySet()) {
      if (each.getValue() == bean
          || AopProxyUtils.ultimateSingletonTarget(each.getValue()) == bean) {
        return each.getKey();
      }
    }
    return null;
  }

  private boolean isListed(String name, Object bean) {
    // A bare text or list has lost the name by which it could be known for a secret.
    boolean bare =
        bean instanceof CharSequence || bean instanceof Collection || bean.getClass().isArray();
    if (bare || bean instanceof FactoryBean) {
      return false;
    }
    return alsoNamed.contains(name) || policy.admits(AopProxyUtils.ultimateTargetClass(bean));
  }
}
