package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;

/** The source {@code dataSources}. The figures are those of a Hikari pool, and null for others. */
final class DataSourceListing extends Listing<DataSourceListing.Item> {
  private static final int MAX_WRAPPERS = 8;

  private final Singletons singletons;
  private final SecretRule secrets;

  record Item(String name, DataSource source) {
    boolean isHikari() {
      return Accessors.find(source, "getHikariPoolMXBean") != null;
    }

    /** Null until the first connection is asked for. */
    @Nullable Object pool() {
      return Accessors.read(source, "getHikariPoolMXBean");
    }

    @Nullable Integer count(String getter) {
      return isHikari() ? (Integer) requireNonNullElse(Accessors.read(pool(), getter), 0) : null;
    }

    @Nullable Integer size(String property) {
      return isHikari() ? (Integer) Accessors.read(source, "get" + property) : null;
    }

    void resize(String property, int size) {
      Accessors.write(source, "set" + property, size);
      // Hikari opens a connection only as a borrower arrives, so those who wait would wait on.
      Object pool = pool();
      int waiting = requireNonNull(count("getThreadsAwaitingConnection"));
      for (int i = 0; pool != null && i < waiting; i++) {
        Accessors.write(pool, "addBagItem", waiting);
      }
    }
  }

  DataSourceListing(Singletons singletons, SecretRule secrets) {
    super(Item.class, "dataSources", "ConnectionPool", "the connection pools");
    this.singletons = singletons;
    this.secrets = secrets;
  }

  @Override
  List<Item> items() {
    var items = new ArrayList<Item>();
    singletons.ofType(DataSource.class).forEach((name, bean) -> collect(name, bean, items, 0));
    return stable(items);
  }

  /** Looks behind wrappers and routers without {@code unwrap}, which may choose a route. */
  private static void collect(String name, DataSource source, List<Item> items, int depth) {
    if (Accessors.read(source, "getResolvedDataSources") instanceof Map<?, ?> routes) {
      routes.forEach((key, route) -> collect(name + "." + key, (DataSource) route, items, depth));
      return;
    }
    for (String getter : List.of("getTargetDataSource", "getRealDataSource", "getDataSource")) {
      if (depth < MAX_WRAPPERS
          && !new Item(name, source).isHikari()
          && Accessors.read(source, getter) instanceof DataSource inner) {
        collect(name, (DataSource) Singletons.targetOf(inner), items, depth + 1);
        return;
      }
    }
    if (items.stream().noneMatch(item -> item.source == source)) {
      items.add(new Item(name, source));
    }
  }

  @Override
  public Nature nature() {
    return Nature.OPAQUE;
  }

  @Override
  void addMembers(MemberTable<Item> members) {
    members.add("name", String.class, Item::name);
    members.add("type", String.class, item -> item.source.getClass().getSimpleName());
    members.add(
        "url",
        String.class,
        item -> secrets.redact((String) Accessors.read(item.source, "getJdbcUrl")));
    members.add("active", Integer.class, item -> item.count("getActiveConnections"));
    members.add("idle", Integer.class, item -> item.count("getIdleConnections"));
    members
        .add("waiting", Integer.class, item -> item.count("getThreadsAwaitingConnection"))
        .describe("threads that wait for a connection");
    addSize(members, "maximumPoolSize", "MaximumPoolSize", 1);
    addSize(members, "minimumIdle", "MinimumIdle", 0);
    members.identity("name");
  }

  private static void addSize(MemberTable<Item> members, String name, String property, int least) {
    members
        .add(name, Integer.class, item -> item.size(property))
        .require((item, size) -> item.isHikari(), "only a Hikari pool can be resized")
        .require((item, size) -> size != null && size >= least, "it must be " + least + " or more")
        .setter((item, size) -> item.resize(property, size));
  }
}
