package org.rql4j.internal.library;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Generics;

/** Reads the bean behind one of Spring's proxies, whose own fields are all null. */
final class SpringProxies extends TypeAdapter<Object> {
  private final AccessPolicy policy;
  private final Class<?> advised;
  private final LibraryMethod source;
  private final LibraryMethod isStatic;
  private final LibraryMethod target;

  private SpringProxies(Class<?> type, AccessPolicy policy) {
    super(Libraries.erased(type));
    this.policy = policy;
    advised =
        requireNonNull(
            LibraryMethod.classBeside(type, "org.springframework.aop.framework.Advised"));
    source = new LibraryMethod(advised, "getTargetSource");
    Class<?> sourceType = Generics.raw(source.resultType());
    isStatic = new LibraryMethod(sourceType, "isStatic");
    target = new LibraryMethod(sourceType, "getTarget");
  }

  static TypeAdapter<?> of(Class<?> type, AccessPolicy policy) {
    return new SpringProxies(type, policy);
  }

  /** A lazy, scoped or pooled proxy would create or borrow its target. */
  @Override
  public boolean isLoaded(Object proxy) {
    return advised.isInstance(proxy) && isStatic.<Boolean>call(source.call(proxy));
  }

  /** A repository or HTTP client stays its interface, since what is behind it is library code. */
  @Override
  public @Nullable Object proxyTarget(Object proxy) {
    Object behind = target.call(source.call(proxy));
    if (behind == null || advised.isInstance(behind) || !Proxy.isProxyClass(proxy.getClass())) {
      return behind;
    }
    return policy.admits(behind.getClass())
            && !behind.getClass().getName().startsWith("org.springframework.")
        ? behind
        : null;
  }

  /** On a proxy that stays one, each getter is a query or a remote call. */
  @Override
  public void members(MemberTable<Object> members) {
    members.hideExplicitOnly();
  }
}
