package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;
import org.rql4j.internal.value.Texts;

/** {@code select *}: all that may be read of an item implicitly, and then the written fields. */
final class FullProjection extends Relay {
  private final Run run;
  private final List<String> fieldNames;
  private final Node[] fields;
  private final List<String> names = new ArrayList<>();
  private final ValueList cells = new ValueList();

  /** Rows of one shape share their list of columns, by which later stages recognise the shape. */
  private List<String> columns = List.of();

  FullProjection(Binder binder, Stage.Select stage) {
    run = binder.run();
    fieldNames = Chain.namesOf(stage.fields());
    fields = binder.bindFields(stage.fields());
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (fields.length == 0 && next instanceof OpenOutput output && output.isFull()) {
      return next.accept(item);
    }
    names.clear();
    cells.clear();
    spread(item);
    for (int i = 0; i < fields.length; i++) {
      names.add(fieldNames.get(i));
      cells.add(fields[i].eval(item));
    }
    if (!names.equals(columns)) {
      columns = List.copyOf(names);
    }
    Place place = run.cursor().place;
    if (place != null) {
      run.cursor().place = place.withoutRoute();
    }
    return next.accept(new Row(columns, cells.toArray()));
  }

  private void spread(@Nullable Object item) {
    Kind kind = run.kind(item);
    if (item instanceof Row row) {
      if (row.joinedItem() != null) {
        spread(row.joinedItem());
      }
      for (int i = 0; i < row.columns().size(); i++) {
        add(row.columns().get(i), row.cell(i));
      }
    } else if (item instanceof MapEntry entry) {
      add("key", entry.key());
      add("value", entry.value());
    } else if (item != null && kind == Kind.MAP) {
      spreadEntries(item);
    } else if (item != null
        && kind.isComposite()
        && !run.model(item).members().implicit().isEmpty()) {
      for (Member member : run.model(item).members().implicit()) {
        if (!isReplaced(member.name())) {
          add(member.name(), Reads.read(run, member, item));
        }
      }
    } else {
      add("value", item);
    }
  }

  private void spreadEntries(Object map) {
    for (Iterator<@Nullable Object> entries = Lists.iterator(run, map); entries.hasNext(); ) {
      var entry = (MapEntry) requireNonNull(entries.next());
      String key = Texts.printed(run, entry.key());
      if (key == null) {
        // Such a key makes no name for a column.
        names.clear();
        cells.clear();
        add("value", map);
        return;
      }
      add(key, entry.value());
    }
  }

  private void add(String name, @Nullable Object value) {
    run.meter().tick();
    if (!isReplaced(name)) {
      run.meter().build(32);
      names.add(name);
      cells.add(value);
    }
  }

  private boolean isReplaced(String name) {
    for (String field : fieldNames) {
      if (field.equalsIgnoreCase(name)) {
        return true;
      }
    }
    return false;
  }

  @Override
  void reset() {}
}
