package org.rql4j.internal.schema;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.TypeDescriptor;

/** The names and types found in rows, or in maps that stand for records. */
public final class Shape {
  private static final int MAX_MEMBERS = 100;

  private final Run run;
  private final String name;
  private final Map<String, String> types = new LinkedHashMap<>();

  public Shape(Run run, String name) {
    this.run = run;
    this.name = name;
  }

  /** Whether the value's members are its own, and not those of its class. */
  public static boolean isDynamic(Run run, Object value) {
    TypeModel model = run.model(value);
    return value instanceof Row
        || value instanceof MapEntry
        || (model.kind() == Kind.MAP && model.members().all().isEmpty());
  }

  /** Takes a value that {@linkplain #isDynamic is dynamic}. */
  public void add(Object value) {
    if (value instanceof Row row) {
      for (int i = 0; i < row.columns().size(); i++) {
        note(row.columns().get(i), row.cell(i));
      }
    } else if (value instanceof MapEntry entry) {
      note("key", entry.key());
      note("value", entry.value());
    } else {
      Iterator<@Nullable Object> entries = Lists.iterator(run, value);
      for (int i = 0; i < MAX_MEMBERS && entries.hasNext(); i++) {
        var entry = (MapEntry) requireNonNull(entries.next());
        String key = Texts.printed(run, entry.key());
        if (key != null) {
          note(key, entry.value());
        }
      }
    }
  }

  private void note(String member, @Nullable Object value) {
    String known = types.get(member);
    String type = run.kind(value).isNonValue() ? "?" : run.typeName(value);
    if (known == null ? types.size() < MAX_MEMBERS : known.equals("?")) {
      types.put(member, type);
    } else if (known != null && !type.equals("?") && !type.equals(known)) {
      types.put(member, "object");
    }
  }

  public TypeDescriptor descriptor() {
    var members = new ArrayList<TypeDescriptor.MemberDescriptor>();
    types.forEach(
        (member, type) ->
            members.add(new TypeDescriptor.MemberDescriptor(member, type, false, false, null)));
    return new TypeDescriptor(name, null, "object", null, null, List.of(), members, List.of());
  }
}
