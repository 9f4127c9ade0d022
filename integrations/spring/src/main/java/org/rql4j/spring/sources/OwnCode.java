package org.rql4j.spring.sources;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.AnnotatedBeanDefinition;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.core.type.MethodMetadata;
import org.springframework.util.ClassUtils;

/** Tells the application's own classes and beans from those of its libraries. */
final class OwnCode {
  private static final String BOOT_PACKAGES =
      "org.springframework.boot.autoconfigure.AutoConfigurationPackages";
  private static final List<String> FRAMEWORK = List.of("java", "jdk", "org.springframework");

  private final ConfigurableListableBeanFactory factory;
  private final List<String> packages;

  OwnCode(ConfigurableListableBeanFactory factory, List<String> packages) {
    this.factory = factory;
    this.packages =
        packages.isEmpty() && factory.containsBeanDefinition(BOOT_PACKAGES)
            ? AutoConfigurationPackages.get(factory)
            : packages;
  }

  boolean has(Class<?> type) {
    return has(type.getName());
  }

  private boolean has(String className) {
    return packages.isEmpty() ? !isIn(FRAMEWORK, className) : isIn(packages, className);
  }

  /** A repository or HTTP client is library code behind one of the application's interfaces. */
  boolean hasClassOf(Object bean) {
    Class<?> type = bean.getClass();
    return has(ClassUtils.getUserClass(Singletons.targetOf(bean)))
        || (Proxy.isProxyClass(type) && Stream.of(type.getInterfaces()).anyMatch(this::has));
  }

  /** Whether a {@code @Bean} method of the application makes the bean. */
  boolean declares(String bean) {
    MethodMetadata method =
        factory.containsBeanDefinition(bean)
                && factory.getBeanDefinition(bean) instanceof AnnotatedBeanDefinition definition
            ? definition.getFactoryMethodMetadata()
            : null;
    return method != null && has(method.getDeclaringClassName());
  }

  private static boolean isIn(List<String> packages, String className) {
    return packages.stream().anyMatch(name -> className.startsWith(name + "."));
  }
}
