package org.rql4j.internal.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.hint.Uses;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Run;

/** Tells whether items have a name. No getter runs. */
public final class NameProbe {
  private final Run run;
  private final MemberStep step;
  private final @Nullable Scope scope;
  private final ClassCache<Boolean> lacking = new ClassCache<>();

  NameProbe(Run run, String name, @Nullable Scope scope) {
    this.run = run;
    this.scope = scope;
    this.step =
        new MemberStep(
            run, new Uses().name(List.of(new Segment.Member(name)), 0, true, true, null));
  }

  /** Whether the item has it, or an item that a bare name would fall outward to. */
  public boolean isOn(@Nullable Object item) {
    boolean found = has(item);
    for (Scope around = scope; !found && around != null; around = around.outer) {
      found = has(around.item);
    }
    return found;
  }

  private boolean has(@Nullable Object value) {
    if (value == null || lacking.get(value.getClass()) != null) {
      return false;
    } else if (step.isOn(value)) {
      return true;
    }
    Kind kind = run.kind(value);
    if (kind != Kind.MAP && kind != Kind.ROW && kind != Kind.ENTRY) {
      lacking.put(value.getClass(), true);
    }
    return false;
  }
}
