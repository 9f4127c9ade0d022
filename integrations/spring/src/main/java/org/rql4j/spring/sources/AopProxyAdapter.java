package org.rql4j.spring.sources;

import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.springframework.aop.SpringProxy;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;

/** Reads the bean behind an AOP proxy, whose own fields are all null. */
final class AopProxyAdapter extends TypeAdapter<SpringProxy> {
  private final OwnCode own;

  AopProxyAdapter(OwnCode own) {
    super(SpringProxy.class);
    this.own = own;
  }

  /** A lazy, scoped or pooled proxy would create or borrow its target. */
  @Override
  public boolean isLoaded(SpringProxy proxy) {
    return proxy instanceof Advised advised && advised.getTargetSource().isStatic();
  }

  /** A repository or HTTP client stays its interface, since what is behind it is library code. */
  @Override
  public @Nullable Object proxyTarget(SpringProxy proxy) {
    boolean onlyInterfaces =
        Proxy.isProxyClass(proxy.getClass()) && !own.has(AopProxyUtils.ultimateTargetClass(proxy));
    return onlyInterfaces ? null : AopProxyUtils.getSingletonTarget(proxy);
  }

  /** On a proxy that stays one, each getter is a query or a remote call. */
  @Override
  public void members(MemberTable<SpringProxy> members) {
    members.hideExplicitOnly();
  }
}
