package org.rql4j.jvm;

import org.rql4j.adapter.MemberTable;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The source {@code threads}. */
final class ThreadsModule implements RqlModule {
  private static final String GUIDE =
      """
      `threads` lists the platform threads. `cpuPercent`, `deadlocked` and `stack` are read only when named.

      ```rql
      threads | where deadlocked | select name lock blockedBy.name top=(stack[0])
      threads | sort cpuPercent desc | first 3 | select name cpuPercent top=(stack[0])
      ```
      """;

  @Override
  public void configure(ModuleContext context) {
    Class<ThreadSnapshot.Entry> type = ThreadSnapshot.Entry.class;
    context
        .addSource(
            Source.of("threads", () -> new ThreadSnapshot().threads())
                .listOf(type)
                .describe("the live platform threads"))
        .addAdapter(View.object(type, "a thread, as the query found it", ThreadsModule::members))
        .nameType(type, "JvmThread")
        .addGuide("Threads", GUIDE);
  }

  private static void members(MemberTable<ThreadSnapshot.Entry> members) {
    members.add("id", long.class, thread -> thread.info.getThreadId());
    members.add("name", String.class, thread -> thread.info.getThreadName());
    members.add("state", Thread.State.class, thread -> thread.info.getThreadState());
    members.add("daemon", boolean.class, thread -> thread.info.isDaemon());
    members.add("priority", int.class, thread -> thread.info.getPriority());
    members
        .add("cpuMillis", Long.class, ThreadSnapshot.Entry::cpuMillis)
        .describe("since it started");
    members
        .add("cpuPercent", Double.class, ThreadSnapshot.Entry::cpuPercent)
        .describe("of one core, over the next 200 ms");
    members
        .add("lock", String.class, thread -> thread.info.getLockName())
        .describe("what it waits for");
    members
        .add("blockedBy", ThreadSnapshot.Entry.class, ThreadSnapshot.Entry::blockedBy)
        .describe("the thread that holds that lock");
    members.add("deadlocked", boolean.class, ThreadSnapshot.Entry::deadlocked);
    members.add("stack", View.TEXTS, ThreadSnapshot.Entry::stack).describe("innermost call first");
    members.identity("id").explicitOnly("cpuPercent", "deadlocked", "stack");
  }

  @Override
  public String name() {
    return "jvm.threads";
  }
}
