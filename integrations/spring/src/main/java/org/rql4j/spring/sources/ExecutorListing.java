package org.rql4j.spring.sources;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.ModuleContext;
import org.springframework.context.ApplicationContext;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** The source {@code executors}: each bean that is an executor, and the web server's pools. */
final class ExecutorListing extends Listing<Pool> {
  private final Singletons singletons;
  private final ApplicationContext application;

  ExecutorListing(Singletons singletons, ApplicationContext application) {
    super(Pool.class, "executors", "ThreadPool", "the thread pools, the web server's among them");
    this.singletons = singletons;
    this.application = application;
  }

  @Override
  List<Pool> items() {
    var pools = new ArrayList<Pool>();
    singletons.ofType(Executor.class).forEach((name, bean) -> pools.add(new Pool(name, bean)));
    Object server = Accessors.read(application, "getWebServer");
    if (Accessors.read(server, "getTomcat", "getService", "findConnectors")
        instanceof Object[] connectors) {
      for (int i = 0; i < connectors.length; i++) {
        Object executor = Accessors.read(connectors[i], "getProtocolHandler", "getExecutor");
        if (executor != null) {
          pools.add(new Pool(i == 0 ? "tomcat" : "tomcat" + (i + 1), executor));
        }
      }
    } else if (Accessors.read(server, "getServer", "getThreadPool") instanceof Executor jetty) {
      pools.add(new Pool("jetty", jetty));
    }
    return stable(pools);
  }

  @Override
  void addTo(ModuleContext context) {
    super.addTo(context);
    context.addAdapter(new TaskExecutors());
  }

  @Override
  public Nature nature() {
    return Nature.OPAQUE;
  }

  @Override
  void addMembers(MemberTable<Pool> members) {
    members.add("name", String.class, Pool::name);
    members.add("type", String.class, pool -> pool.executor().getClass().getSimpleName());
    Pool.addMembers(members, pool -> pool);
    members.identity("name");
  }

  /** Spring's pool has the same members where a query meets it as a bean or in a field. */
  private static final class TaskExecutors extends TypeAdapter<ThreadPoolTaskExecutor> {
    TaskExecutors() {
      super(ThreadPoolTaskExecutor.class);
    }

    @Override
    public void members(MemberTable<ThreadPoolTaskExecutor> members) {
      Pool.addMembers(members, executor -> new Pool(executor.getThreadNamePrefix(), executor));
    }
  }
}
