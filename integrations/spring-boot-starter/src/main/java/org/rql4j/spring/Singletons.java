package org.rql4j.spring;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.scope.ScopedObject;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.FactoryBeanRegistrySupport;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** The beans that queries may start from. It looks only at those that exist, and creates none. */
final class Singletons {
  /** Spring's public ways to a factory bean's product all make it if it does not exist yet. */
  private static final Method CACHED_PRODUCT =
      requireNonNull(
          ReflectionUtils.findMethod(
              FactoryBeanRegistrySupport.class, "getCachedObjectForFactoryBean", String.class));

  static {
    ReflectionUtils.makeAccessible(CACHED_PRODUCT);
  }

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
      Object bean = existing(name);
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

  private @Nullable Object existing(String name) {
    // Asking for a bean that is being created would make an early reference to it.
    Object bean = factory.isCurrentlyInCreation(name) ? null : factory.getSingleton(name);
    return bean instanceof FactoryBean
        ? ReflectionUtils.invokeMethod(CACHED_PRODUCT, factory, name)
        : bean;
  }

  private boolean isListed(String name, Object bean) {
    // A bare text or list has lost the name by which it could be known for a secret.
    boolean bare =
        bean instanceof CharSequence || bean instanceof Collection || bean.getClass().isArray();
    // A scoped proxy stands for beans that are no singletons.
    return !bare && !(bean instanceof ScopedObject) && (alsoNamed.contains(name) || isOwn(bean));
  }

  /** A repository or HTTP client is library code behind one of the application's interfaces. */
  private boolean isOwn(Object bean) {
    Class<?> type = bean.getClass();
    return policy.admits(ClassUtils.getUserClass(AopProxyUtils.ultimateSingletonTarget(bean)))
        || (Proxy.isProxyClass(type) && Stream.of(type.getInterfaces()).anyMatch(policy::admits));
  }
}
