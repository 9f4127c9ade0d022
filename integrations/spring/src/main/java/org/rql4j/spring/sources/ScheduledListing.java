package org.rql4j.spring.sources;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.MemberTable;
import org.springframework.scheduling.config.CronTask;
import org.springframework.scheduling.config.FixedDelayTask;
import org.springframework.scheduling.config.FixedRateTask;
import org.springframework.scheduling.config.IntervalTask;
import org.springframework.scheduling.config.ScheduledTask;
import org.springframework.scheduling.config.ScheduledTaskHolder;
import org.springframework.scheduling.config.Task;

/** The source {@code scheduled}. What it tells of runs needs Spring Framework 6.2. */
final class ScheduledListing extends Listing<ScheduledListing.Item> {
  private final Singletons singletons;
  private final SecretRule secrets;

  record Item(ScheduledTask scheduled) {
    Task task() {
      return scheduled.getTask();
    }

    @Nullable Object ofLastRun(String accessor) {
      return Accessors.read(task(), "getLastExecutionOutcome", accessor);
    }
  }

  ScheduledListing(Singletons singletons, SecretRule secrets) {
    super(Item.class, "scheduled", "ScheduledTask", "the scheduled tasks, and how each last ran");
    this.singletons = singletons;
    this.secrets = secrets;
  }

  @Override
  List<Item> items() {
    return singletons.ofType(ScheduledTaskHolder.class).values().stream()
        .flatMap(holder -> holder.getScheduledTasks().stream())
        .distinct()
        .map(Item::new)
        .toList();
  }

  @Override
  void addMembers(MemberTable<Item> members) {
    members.add("name", String.class, item -> item.task().toString());
    members
        .add("trigger", String.class, item -> triggerOf(item.task()))
        .describe("cron, fixedRate, fixedDelay or custom");
    members.add(
        "cron", String.class, item -> item.task() instanceof CronTask t ? t.getExpression() : null);
    members.add(
        "interval",
        Duration.class,
        item -> item.task() instanceof IntervalTask t ? t.getIntervalDuration() : null);
    members.add(
        "nextRun",
        Instant.class,
        item -> (Instant) Accessors.read(item.scheduled, "nextExecution"));
    members.add("lastRun", Instant.class, item -> (Instant) item.ofLastRun("executionTime"));
    members
        .add("status", String.class, item -> Objects.toString(item.ofLastRun("status"), null))
        .describe("NONE, STARTED, SUCCESS or ERROR");
    members.add(
        "error",
        String.class,
        item -> secrets.redact(Objects.toString(item.ofLastRun("throwable"), null)));
  }

  private static String triggerOf(Task task) {
    if (task instanceof CronTask) {
      return "cron";
    } else if (task instanceof FixedRateTask) {
      return "fixedRate";
    }
    return task instanceof FixedDelayTask ? "fixedDelay" : "custom";
  }
}
