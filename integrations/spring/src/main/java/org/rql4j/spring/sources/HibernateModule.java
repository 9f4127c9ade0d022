package org.rql4j.spring.sources;

import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.hibernate.Hibernate;
import org.hibernate.collection.spi.PersistentCollection;
import org.hibernate.proxy.HibernateProxy;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.springframework.util.ReflectionUtils;

/** Shows what Hibernate has not loaded as not loaded, and so never makes it fetch. */
final class HibernateModule implements RqlModule {
  @Override
  public void configure(ModuleContext context) {
    context.addAdapter(new Proxies()).addAdapter(new LazyCollections()).addAdapter(new Entities());
  }

  @Override
  public String name() {
    return "hibernate";
  }

  private static final class Proxies extends TypeAdapter<HibernateProxy> {
    Proxies() {
      super(HibernateProxy.class);
    }

    @Override
    public boolean isLoaded(HibernateProxy proxy) {
      return Hibernate.isInitialized(proxy);
    }

    @Override
    public Object proxyTarget(HibernateProxy proxy) {
      return Hibernate.unproxy(proxy);
    }
  }

  private static final class LazyCollections extends TypeAdapter<PersistentCollection<?>> {
    LazyCollections() {
      super(PersistentCollection.class);
    }

    @Override
    public boolean isLoaded(PersistentCollection<?> collection) {
      return collection.wasInitialized();
    }
  }

  /**
   * Looks at an entity's field before its getter runs. A getter may copy or wrap a lazy collection,
   * and in an enhanced class it fetches the attribute itself.
   */
  private static final class Entities extends TypeAdapter<Object> {
    Entities() {
      super(Object.class);
    }

    @Override
    public void members(MemberTable<Object> members) {
      Class<?> type = members.type();
      if (type.isAnnotationPresent(Entity.class) || type.isAnnotationPresent(Embeddable.class)) {
        ReflectionUtils.doWithFields(
            type,
            field -> members.edit(field.getName(), Object.class).loadedIf(o -> isLoaded(o, field)),
            field ->
                !Modifier.isStatic(field.getModifiers())
                    && members.has(field.getName())
                    && field.trySetAccessible());
      }
    }

    /** A lazy reference is left to {@link Proxies}: getting it is free, and it can be replaced. */
    private static boolean isLoaded(Object entity, Field field) {
      return Hibernate.isPropertyInitialized(entity, field.getName())
          && !(ReflectionUtils.getField(field, entity) instanceof PersistentCollection<?> lazy
              && !lazy.wasInitialized());
    }
  }
}
