package org.rql4j.internal.expr;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.KeyLookup;
import org.rql4j.internal.value.Lists;

/** A name that is no member: a column, a map's key, a size, or what each element has. */
final class OtherNames {
  private final Run run;
  private final MemberStep step;
  private final NameUse use;
  private final String name;
  private @Nullable Special special;
  private @Nullable KeyLookup keys;
  private @Nullable List<String> lastColumns;
  private int lastColumn;

  /** The names that entries, groups and collections answer to, in any case. */
  private enum Special {
    KEY,
    VALUE,
    ITEMS,
    COUNT,
    LENGTH,
    NONE
  }

  OtherNames(Run run, MemberStep step, NameUse use) {
    this.run = run;
    this.step = step;
    this.use = use;
    this.name = use.name();
  }

  @Nullable Object of(Kind kind, Object value) {
    if (kind == Kind.MAP) {
      return ofMap((Map<?, ?>) value);
    } else if (value instanceof Row row) {
      return ofRow(row);
    } else if (value instanceof MapEntry entry) {
      return ofEntry(entry);
    } else if (kind == Kind.LIST) {
      return isSize() ? (Object) Lists.size(run, value) : step.forEachOf(value);
    } else if (kind.isNonValue()) {
      return Step.fromNothing(value);
    } else if (value instanceof String text && special() == Special.LENGTH) {
      return found(text.length());
    }
    use.missedOn(run.model(value));
    return Missing.NO_MEMBER;
  }

  private @Nullable Object ofRow(Row row) {
    if (row.columns() != lastColumns) {
      lastColumns = row.columns();
      lastColumn = row.indexOf(name);
    }
    if (lastColumn >= 0) {
      return found(row.cell(lastColumn));
    } else if (row.items() != null && special() == Special.ITEMS) {
      return found(row.items());
    } else if (row.joinedItem() != null) {
      return step.apply(row.joinedItem());
    }
    use.missedOn(row);
    return row.columns().size() == 1 ? step.apply(row.cell(0)) : Missing.NO_MEMBER;
  }

  private @Nullable Object ofEntry(MapEntry entry) {
    if (special() == Special.KEY) {
      return found(entry.key());
    }
    return special() == Special.VALUE ? found(entry.value()) : step.apply(entry.value());
  }

  private @Nullable Object ofMap(Map<?, ?> map) {
    Object value = keys().getIgnoringCase(map, name, step.hasTextKeys());
    if (value instanceof Missing && isSize() && answersWithSize(map)) {
      return found(Lists.size(run, map));
    } else if (value == Missing.VALUE) {
      use.missedOn(run.model(map));
      use.missedIn(map);
      return value;
    }
    use.foundInMap(map, value);
    run.cursor().readsRecords = true;
    return value;
  }

  /** The value in a map that answers for the names which its owner lacks. */
  @Nullable Object ofFallback(Map<?, ?> map) {
    Object value = keys().getIgnoringCase(map, name);
    return value instanceof Missing ? Missing.NO_MEMBER : found(value);
  }

  private KeyLookup keys() {
    if (keys == null) {
      keys = new KeyLookup(run);
    }
    return keys;
  }

  /** Where maps stand for records, one without the key "count" must not answer with its size. */
  private boolean answersWithSize(Map<?, ?> map) {
    if (Character.isUpperCase(name.charAt(0))) {
      return true;
    } else if (use.isBare()) {
      return false;
    }
    return map instanceof ObjectLiteral
        || (!Container.isRecord(map) && (step.followsMember() || !run.cursor().readsRecords));
  }

  /** Whether the name means something on a value that has no such member. Nothing is read. */
  boolean isOn(Kind kind, Object value) {
    if (value instanceof Row row) {
      return row.indexOf(name) >= 0
          || (row.isGroup() && special() == Special.ITEMS)
          || (row.columns().size() == 1
              && step.isOn(row.joinedItem() != null ? row.joinedItem() : row.cell(0)));
    } else if (value instanceof MapEntry entry) {
      return special() == Special.KEY || special() == Special.VALUE || step.isOn(entry.value());
    }
    return kind == Kind.MAP
        && !(keys().getIgnoringCase((Map<?, ?>) value, name) instanceof Missing);
  }

  boolean isSize() {
    return special() == Special.COUNT || special() == Special.LENGTH;
  }

  private Special special() {
    return special != null ? special : findSpecial();
  }

  private Special findSpecial() {
    Special own = Special.NONE;
    for (Special each : Special.values()) {
      own = each.name().equalsIgnoreCase(name) ? each : own;
    }
    special = own;
    return own;
  }

  private @Nullable Object found(@Nullable Object value) {
    use.found();
    return value;
  }
}
