package org.rql4j.jvm;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.temporal.TemporalAmount;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.text.PlanText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs one line for each change that was made, undone or redone, and each call that threw. */
final class AuditLog implements RqlModule {
  private static final String NAME = "org.rql4j.audit";
  private static final Logger LOG = LoggerFactory.getLogger(NAME);

  @Override
  public void configure(ModuleContext context) {
    SecretRule secrets = context.secrets();
    context.addCommitted(batch -> batch.changes().forEach(one -> write(line(batch, one, secrets))));
  }

  @Override
  public String name() {
    return "jvm.auditLog";
  }

  /** No level silences the audit, or a caller could hide a change by setting that level first. */
  private static void write(String line) {
    if (LOG.isInfoEnabled()) {
      LOG.info(line);
    } else if (LOG.isWarnEnabled()) {
      LOG.warn(line);
    } else if (LOG.isErrorEnabled()) {
      LOG.error(line);
    } else {
      System.err.println(NAME + " " + line);
    }
  }

  private static String line(ChangeBatch batch, Change change, SecretRule secrets) {
    return "%s caller=%s target=%s %s query=%s"
        .formatted(
            batch.action(),
            PlanText.quote(String.valueOf(requireNonNullElse(batch.caller(), "unknown"))),
            PlanText.quote(requireNonNullElse(change.ref(), "")),
            what(change),
            PlanText.quote(requireNonNull(secrets.redact(batch.query()))));
  }

  private static String what(Change change) {
    return change instanceof Change.Assignment set
        ? "member=%s old=%s new=%s"
            .formatted(PlanText.quote(set.member()), shown(set.oldValue()), shown(set.newValue()))
        : called((Change.Call) change);
  }

  /** An exception's message may hold a secret, so its class stands for it. */
  private static String called(Change.Call call) {
    Throwable thrown = call.thrown();
    return "method="
        + call.method()
        + (thrown == null ? "" : " threw=" + thrown.getClass().getName());
  }

  /** Hooks get values unmasked, so a text or an object is given by its type alone. */
  private static String shown(@Nullable Object value) {
    if (value instanceof Enum<?> entry) {
      return entry.name();
    }
    boolean plain =
        value instanceof Number || value instanceof Boolean || value instanceof TemporalAmount;
    return value == null || (plain && value.getClass().getName().startsWith("java."))
        ? String.valueOf(value)
        : "<" + value.getClass().getSimpleName() + ">";
  }
}
