package org.rql4j.internal.type;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import org.rql4j.access.AccessPolicy;

/** Decides which classes show their members without an adapter. */
final class Openness {
  /** Whatever is one of these leads to the whole process, or acts when it is read. */
  private static final Set<String> OFF_LIMITS =
      Set.of(
          "java.lang.ClassLoader",
          "java.lang.Process",
          "java.lang.Thread",
          "java.lang.ThreadGroup",
          "java.lang.reflect.AnnotatedElement",
          "java.lang.reflect.InvocationHandler",
          "java.lang.reflect.Type",
          "java.io.InputStream",
          "java.io.OutputStream",
          "java.io.Reader",
          "java.io.Writer",
          "java.net.ServerSocket",
          "java.net.Socket",
          "java.net.URLConnection",
          "java.nio.channels.Channel",
          "java.nio.file.DirectoryStream",
          "java.nio.file.FileSystem",
          "java.sql.Wrapper",
          "java.util.Enumeration",
          "java.util.Iterator",
          "java.util.ServiceLoader",
          "java.util.Spliterator",
          "java.util.concurrent.CompletionStage",
          "java.util.concurrent.Future",
          "java.util.stream.BaseStream",
          "javax.management.MBeanServerConnection",
          "javax.naming.Context",
          "javax.persistence.EntityManager",
          "javax.persistence.EntityManagerFactory",
          "javax.servlet.ServletContext",
          "javax.sql.CommonDataSource",
          "jakarta.enterprise.inject.spi.BeanManager",
          "jakarta.inject.Provider",
          "jakarta.persistence.EntityManager",
          "jakarta.persistence.EntityManagerFactory",
          "jakarta.servlet.ServletContext",
          "com.google.inject.Injector",
          "com.jme3.asset.AssetManager",
          "org.hibernate.SharedSessionContract",
          "org.rql4j.Engine",
          "org.springframework.beans.factory.BeanFactory",
          "org.springframework.beans.factory.ObjectFactory",
          "org.springframework.core.env.PropertyResolver",
          "org.springframework.core.env.PropertySource",
          "org.springframework.core.io.Resource");

  private static final List<String> ENGINE_PACKAGES =
      List.of("internal.", "access.", "adapter.", "change.", "module.", "tools.", "PreparedQuery");

  private Openness() {}

  static boolean isOffLimits(List<Class<?>> supertypes) {
    for (Class<?> type : supertypes) {
      if (OFF_LIMITS.contains(type.getName())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the members that this very class declares may be shown. */
  static boolean isOpen(Class<?> type, AccessPolicy policy) {
    return !isJdk(type) && !Proxy.isProxyClass(type) && !isEngine(type) && policy.admits(type);
  }

  /** The code source keeps a host's classes open even if they borrow one of these packages. */
  private static boolean isEngine(Class<?> type) {
    String name = type.getName();
    return name.startsWith("org.rql4j.")
        && ENGINE_PACKAGES.stream().anyMatch(own -> name.startsWith(own, "org.rql4j.".length()))
        && type.getProtectionDomain() == Openness.class.getProtectionDomain();
  }

  static boolean isJdk(Class<?> type) {
    String module = type.getModule().getName();
    return module != null
        && (module.startsWith("java.") || module.startsWith("jdk."))
        && !Proxy.isProxyClass(type);
  }
}
