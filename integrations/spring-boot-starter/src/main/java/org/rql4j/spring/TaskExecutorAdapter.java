package org.rql4j.spring;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** Spring's thread pool, resized through its own setters so that it knows its sizes. */
final class TaskExecutorAdapter extends TypeAdapter<ThreadPoolTaskExecutor> {
  TaskExecutorAdapter() {
    super(ThreadPoolTaskExecutor.class);
  }

  @Override
  public void members(MemberTable<ThreadPoolTaskExecutor> members) {
    members
        .expose("threadNamePrefix", "corePoolSize", "maxPoolSize", "keepAliveSeconds")
        .expose("poolSize", "activeCount", "queueSize", "queueCapacity")
        .readOnly("threadNamePrefix", "queueCapacity");
  }
}
