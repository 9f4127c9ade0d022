package org.rql4j.internal.expr;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.KeyUse;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.KeyLookup;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;

/** {@code [i]} and {@code ["key"]}. */
final class KeyStep extends Step {
  private final @Nullable Object key;
  private final Object node;
  private final KeyLookup keys;
  private final @Nullable KeyUse use;

  /** Whether the step is taken from the item itself. */
  boolean startsPath;

  /** The key is null where it is computed. */
  KeyStep(Run run, @Nullable Object key, Object node, @Nullable KeyUse use) {
    super(run);
    this.use = use;
    this.key = key;
    this.node = node;
    this.keys = new KeyLookup(run);
  }

  @Override
  public @Nullable Object apply(@Nullable Object value) {
    return lookUp(value, key);
  }

  @Nullable Object lookUp(@Nullable Object value, @Nullable Object sought) {
    if (value instanceof Row row && sought instanceof String name && row.indexOf(name) >= 0) {
      return row.cell(row.indexOf(name));
    } else if (value instanceof Row row && row.joinedItem() != null) {
      return lookUp(row.joinedItem(), sought);
    }
    Object inner = Row.unwrap(value);
    Object holder = inner instanceof MapEntry entry ? entry.value() : inner;
    Kind kind = run.kind(holder);
    if (holder == null || !kind.isCollection()) {
      return fromNothing(holder);
    } else if (kind == Kind.LIST) {
      Long position = Numbers.position(sought);
      return position == null ? fromNothing(sought) : Lists.get(run, holder, position);
    }
    Object found = keys.get((Map<?, ?>) holder, sought, hasTextKeys());
    run.cursor().readsRecords |= startsPath;
    if (use != null) {
      use.lookedUp((Map<?, ?>) holder, found);
    }
    if (found == Intake.SECRET) {
      NameUse.warnMasked(run, sought instanceof String name ? name : "value", node);
    }
    return found;
  }
}
