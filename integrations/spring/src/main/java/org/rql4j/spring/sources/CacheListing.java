package org.rql4j.spring.sources;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.module.ModuleContext;
import org.springframework.cache.Cache;
import org.springframework.cache.CacheManager;
import org.springframework.cache.support.NullValue;

/** The source {@code caches}. */
final class CacheListing extends Listing<CacheListing.Item> {
  private final Singletons singletons;
  private final SecretRule secrets;

  record Item(String manager, Cache cache) {}

  CacheListing(Singletons singletons, SecretRule secrets) {
    super(Item.class, "caches", "SpringCache", "the caches, with their entries and statistics");
    this.singletons = singletons;
    this.secrets = secrets;
  }

  @Override
  List<Item> items() {
    var items = new ArrayList<Item>();
    singletons
        .ofType(CacheManager.class)
        .forEach(
            (bean, manager) ->
                manager.getCacheNames().stream()
                    .sorted()
                    .map(manager::getCache)
                    .filter(Objects::nonNull)
                    // A composite manager repeats the caches of its parts.
                    .filter(cache -> items.stream().noneMatch(item -> item.cache == cache))
                    .forEach(cache -> items.add(new Item(bean, cache))));
    return stable(items);
  }

  @Override
  void addTo(ModuleContext context) {
    super.addTo(context);
    context
        .addAdapter(new CacheKeys.Composite())
        .addAdapter(new CachedNull())
        .addAdapter(new CacheObjects());
  }

  @Override
  public Nature nature() {
    return Nature.OPAQUE;
  }

  @Override
  void addMembers(MemberTable<Item> members) {
    members.add("name", String.class, item -> item.cache.getName());
    members.add("manager", String.class, Item::manager);
    members.add("type", String.class, item -> item.cache.getClass().getSimpleName());
    members.add("size", Integer.class, item -> sizeOf(entriesOf(item.cache)));
    members
        .add(
            "entries",
            Object.class,
            item -> secrets.isSecretName(item.cache.getName()) ? MASKED : entriesOf(item.cache))
        .describe("a map; null if the cache cannot list them");
    members.add("hits", Long.class, item -> statistic(item, "hitCount"));
    members.add("misses", Long.class, item -> statistic(item, "missCount"));
    members.add("evictions", Long.class, item -> statistic(item, "evictionCount"));
    // Some caches are maps in another process.
    members.display("name").explicitOnly("size", "entries");
    addMethods(members, Item::cache);
  }

  private static <T> void addMethods(MemberTable<T> members, Function<T, Cache> cacheOf) {
    members
        .method("evict", boolean.class, (owner, call) -> evict(cacheOf.apply(owner), call))
        .parameter("key", Object.class)
        .describe("removes one entry; a key of several arguments is their list");
    members.method("clear", owner -> cacheOf.apply(owner).invalidate());
  }

  /** Whether an entry went. Where the cache cannot tell, true. */
  private static boolean evict(Cache cache, Invocation call) {
    Object given = call.get("key");
    Map<?, ?> entries = entriesOf(cache);
    if (entries == null) {
      CacheKeys.candidatesFor(given).forEach(cache::evictIfPresent);
      return true;
    }
    var evicted = new LinkedHashMap<Object, @Nullable Object>();
    for (Object key :
        entries.keySet().stream().filter(key -> CacheKeys.same(key, given)).toList()) {
      Cache.ValueWrapper stale = cache.get(key);
      if (stale != null) {
        evicted.put(key, stale.get());
      }
    }
    Runnable evict = () -> evicted.keySet().forEach(cache::evictIfPresent);
    evict.run();
    if (evicted.isEmpty()) {
      call.nothingToUndo();
    } else {
      // A value that has been loaded since is the better one.
      call.undoable(() -> evicted.forEach(cache::putIfAbsent), evict);
    }
    return !evicted.isEmpty();
  }

  private static @Nullable Map<?, ?> entriesOf(Cache cache) {
    Object store = cache.getNativeCache();
    Object entries = store instanceof Map ? store : Accessors.read(store, "asMap");
    if (entries instanceof Map<?, ?> map) {
      return Collections.unmodifiableMap(map);
    }
    return JCacheEntries.of(store);
  }

  private static @Nullable Integer sizeOf(@Nullable Map<?, ?> entries) {
    return entries == null ? null : entries.size();
  }

  /** Null unless it is a Caffeine cache that records statistics. */
  private static @Nullable Long statistic(Item item, String name) {
    Object store = item.cache.getNativeCache();
    return Boolean.TRUE.equals(Accessors.read(store, "policy", "isRecordingStats"))
        ? (Long) Accessors.read(store, "stats", name)
        : null;
  }

  /** A cache that a bean holds takes keys in the same way. */
  private static final class CacheObjects extends TypeAdapter<Cache> {
    CacheObjects() {
      super(Cache.class);
    }

    @Override
    public void members(MemberTable<Cache> members) {
      addMethods(members, cache -> cache);
    }
  }

  private static final class CachedNull extends WrapperAdapter<NullValue> {
    CachedNull() {
      super(NullValue.class);
    }

    @Override
    public @Nullable Object content(NullValue wrapper) {
      return null;
    }

    @Override
    public Type contentType(Type declared) {
      return Object.class;
    }
  }
}
