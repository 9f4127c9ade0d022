package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.SpringProxy;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.scope.ScopedObject;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.FactoryBeanRegistrySupport;
import org.springframework.core.SimpleAliasRegistry;
import org.springframework.util.ReflectionUtils;

/** The singletons of a context that exist so far. Looking creates none. */
final class Singletons {
  /** Spring's public ways to a factory bean's product all make it if it does not exist yet. */
  private static final Method CACHED_PRODUCT =
      requireNonNull(
          ReflectionUtils.findMethod(
              FactoryBeanRegistrySupport.class, "getCachedObjectForFactoryBean", String.class));

  /** What Spring keeps for a {@code @Bean} method that returned null. */
  private static final String NULL_BEAN = "org.springframework.beans.factory.support.NullBean";

  static {
    ReflectionUtils.makeAccessible(CACHED_PRODUCT);
  }

  private final ConfigurableListableBeanFactory factory;

  Singletons(ConfigurableListableBeanFactory factory) {
    this.factory = factory;
  }

  /** The bean behind any number of proxies, or else the bean itself. */
  static Object targetOf(Object bean) {
    Object inner = AopProxyUtils.getSingletonTarget(bean);
    return inner == null ? bean : targetOf(inner);
  }

  /** By name, in the order in which they were created. */
  Map<String, Object> all() {
    var beans = new LinkedHashMap<String, Object>();
    for (String name : factory.getSingletonNames()) {
      Object bean = existing(name);
      if (bean != null) {
        beans.put(name, bean);
      }
    }
    return beans;
  }

  /** Those of a type, without their proxies. One that a proxy would have to create is left out. */
  <T> Map<String, T> ofType(Class<T> type) {
    var beans = new LinkedHashMap<String, T>();
    all()
        .forEach(
            (name, bean) -> {
              Object target = targetOf(bean);
              if (type.isInstance(target) && !(target instanceof SpringProxy)) {
                beans.put(name, type.cast(target));
              }
            });
    return beans;
  }

  boolean isDefined(String name) {
    return factory.containsLocalBean(name);
  }

  /** Null if it does not exist yet, or is no singleton. The name may be an alias. */
  @Nullable Object existing(String name) {
    String own = factory instanceof SimpleAliasRegistry names ? names.canonicalName(name) : name;
    // Asking for a bean that is being created would make an early reference to it.
    Object bean = factory.isCurrentlyInCreation(own) ? null : factory.getSingleton(own);
    if (bean instanceof FactoryBean) {
      bean = ReflectionUtils.invokeMethod(CACHED_PRODUCT, factory, own);
    }
    // A scoped proxy stands for beans that are no singletons.
    return bean == null
            || bean instanceof ScopedObject
            || bean.getClass().getName().equals(NULL_BEAN)
        ? null
        : bean;
  }
}
