package org.rql4j.internal.library;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.ClassMembers;
import org.rql4j.internal.type.Generics;

/** Shows what Hibernate has not loaded as not loaded, and so never makes it fetch. */
final class Entities {
  private Entities() {}

  static TypeAdapter<?> proxy(Class<?> type) {
    var initializer = new LibraryMethod(type, "getHibernateLazyInitializer");
    Class<?> initializerType = Generics.raw(initializer.resultType());
    var isEmpty = new LibraryMethod(initializerType, "isUninitialized");
    var entity = new LibraryMethod(initializerType, "getImplementation");
    return new TypeAdapter<Object>(Libraries.erased(type)) {
      @Override
      public boolean isLoaded(Object proxy) {
        return !isEmpty.<Boolean>call(initializer.call(proxy));
      }

      @Override
      public Object proxyTarget(Object proxy) {
        return entity.call(initializer.call(proxy));
      }
    };
  }

  static TypeAdapter<?> collection(Class<?> type) {
    var isFilled = new LibraryMethod(type, "wasInitialized");
    return new TypeAdapter<Object>(Libraries.erased(type)) {
      @Override
      public boolean isLoaded(Object collection) {
        return isFilled.<Boolean>call(collection);
      }
    };
  }

  /** An entity is equal only to itself: its own {@code equals} may fetch what it compares. */
  static TypeAdapter<?> entity(Class<?> type) {
    return new LazyAttributes(type, Nature.OBJECT);
  }

  static TypeAdapter<?> embeddable(Class<?> type) {
    return new LazyAttributes(type, null);
  }

  /**
   * Looks at a field before its getter runs. A getter may copy or wrap a lazy collection, and in an
   * enhanced class it fetches the attribute itself.
   */
  private static final class LazyAttributes extends TypeAdapter<Object> {
    private final @Nullable Nature nature;

    LazyAttributes(Class<?> type, @Nullable Nature nature) {
      super(Libraries.erased(type));
      this.nature = nature;
    }

    @Override
    public @Nullable Nature nature() {
      return nature;
    }

    @Override
    public void members(MemberTable<Object> members) {
      Class<?> hibernate = LibraryMethod.classBeside(members.type(), "org.hibernate.Hibernate");
      Class<?> collection =
          LibraryMethod.classBeside(
              members.type(), "org.hibernate.collection.spi.PersistentCollection");
      if (hibernate == null || collection == null) {
        return;
      }
      var isFetched =
          new LibraryMethod(hibernate, "isPropertyInitialized", Object.class, String.class);
      var isFilled = new LibraryMethod(collection, "wasInitialized");
      ((ClassMembers) members)
          .fields()
          .forEach(
              (name, field) -> {
                if (field.trySetAccessible()) {
                  // A lazy reference is left to its proxy: getting it is free, and it can be
                  // replaced.
                  members
                      .edit(name, Object.class)
                      .loadedIf(
                          entity -> {
                            Object value = valueOf(field, entity);
                            return isFetched.<Boolean>call(entity, field.getName())
                                && (!collection.isInstance(value) || isFilled.<Boolean>call(value));
                          });
                }
              });
    }

    private static @Nullable Object valueOf(Field field, Object entity) {
      try {
        return field.get(entity);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
