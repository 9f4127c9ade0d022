package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Keys;

/** {@code group-by}. */
public final class Grouping extends Relay {
  private final Run run;
  private final Node[] keys;
  private final KeyPresence[] presences;
  private final List<String> columns;
  private Map<Object, Group> groups = new LinkedHashMap<>();
  private boolean keepsItems;

  /** In front of the map, for the entries of one enum. */
  private @Nullable Group[] byOrdinal = {};

  private static final class Group {
    final @Nullable Object[] cells;
    final @Nullable ValueList items;
    @Nullable Enum<?> entry;
    long count;

    Group(@Nullable Object[] cells, @Nullable ValueList items) {
      this.cells = cells;
      this.items = items;
    }
  }

  Grouping(Binder binder, Stage.GroupBy stage) {
    run = binder.run();
    keys = binder.bindFields(stage.keys());
    presences = new KeyPresence[keys.length];
    for (int i = 0; i < keys.length; i++) {
      presences[i] = new KeyPresence(keys[i].expr());
    }
    var names = new ArrayList<>(Chain.namesOf(stage.keys()));
    names.add("count");
    columns = List.copyOf(names);
  }

  List<String> columns() {
    return columns;
  }

  /** The items cost memory, so they are kept only for a query that mentions them. */
  void keepItems() {
    keepsItems = true;
  }

  @Override
  public List<Node> operands() {
    return List.of(keys);
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (keys.length == 1) {
      return offer(item, keys[0].eval(item));
    }
    @Nullable Object[] values = new Object[keys.length];
    for (int i = 0; i < keys.length; i++) {
      values[i] = keys[i].eval(item);
    }
    return offerAll(item, values);
  }

  /** Takes an item with the values of several keys. */
  public boolean offerAll(@Nullable Object item, @Nullable Object[] values) {
    for (int i = 0; i < keys.length; i++) {
      values[i] = presences[i].note(values[i]);
    }
    Object key = Keys.ofAll(run, values);
    Group group = groups.get(key);
    return add(group != null ? group : open(key, Arrays.copyOf(values, keys.length + 1)), item);
  }

  /** Whether the key is an entry whose group has only to count. If so, the item is counted. */
  public boolean tally(@Nullable Object value) {
    Group group = keepsItems ? null : groupOfEntry(value);
    if (group != null) {
      group.count++;
    }
    return group != null;
  }

  /** Takes an item with the value of the only key. */
  public boolean offer(@Nullable Object item, @Nullable Object value) {
    Group group = groupOfEntry(value);
    return add(group != null ? group : groupFor(presences[0].note(value)), item);
  }

  private @Nullable Group groupOfEntry(@Nullable Object value) {
    if (value instanceof Enum<?> entry && entry.ordinal() < byOrdinal.length) {
      Group group = byOrdinal[entry.ordinal()];
      return group != null && group.entry == entry ? group : null;
    }
    return null;
  }

  private Group groupFor(@Nullable Object value) {
    Object key = Keys.of(run, value);
    Group group = groups.get(key);
    if (group != null) {
      return group;
    }
    group = open(key, new @Nullable Object[] {value, null});
    if (value instanceof Enum<?> entry) {
      if (entry.ordinal() >= byOrdinal.length) {
        byOrdinal = Arrays.copyOf(byOrdinal, entry.ordinal() + 8);
      }
      group.entry = entry;
      byOrdinal[entry.ordinal()] = group;
    }
    return group;
  }

  private Group open(Object key, @Nullable Object[] cells) {
    run.meter().keep(128 + 32L * keys.length);
    var group = new Group(cells, keepsItems ? new ValueList() : null);
    groups.put(key, group);
    return group;
  }

  private boolean add(Group group, @Nullable Object item) {
    group.count++;
    if (group.items != null) {
      run.meter().keep(8);
      group.items.add(item);
    }
    return true;
  }

  @Override
  public void end() {
    long items = 0;
    for (Group group : groups.values()) {
      items += group.count;
    }
    for (KeyPresence presence : presences) {
      presence.warnIfMostlyMissing(run, items);
    }
    for (Group group : groups.values()) {
      group.cells[keys.length] = group.count;
      if (run.cursor().place != null) {
        run.cursor().place = Place.NOWHERE;
      }
      if (!passOn(run.meter(), Row.ofGroup(columns, group.cells, group.items))) {
        break;
      }
    }
    next.end();
  }

  @Override
  void reset() {
    groups = new LinkedHashMap<>();
    byOrdinal = new Group[0];
    for (KeyPresence presence : presences) {
      presence.reset();
    }
  }
}
