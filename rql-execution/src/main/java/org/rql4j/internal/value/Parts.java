package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;

/** What a list, struct, map, entry or row is made of, for equality and keys. */
public final class Parts {
  private Parts() {}

  /** Whether a struct has no members to go by, which leaves only its own {@code equals}. */
  static boolean isWhole(TypeModel struct) {
    if (struct.type().isRecord()) {
      return false;
    }
    for (Member member : struct.members().implicit()) {
      if (Reads.isPart(struct, member)) {
        return false;
      }
    }
    return true;
  }

  public static Iterator<@Nullable Object> of(Run run, Object value, TypeModel model) {
    if (value instanceof Row row) {
      return (row.joinedItem() == null
              ? row.cells()
              : Arrays.<@Nullable Object>asList(row.joinedItem()))
          .iterator();
    } else if (value instanceof MapEntry entry) {
      return Arrays.<@Nullable Object>asList(entry.key(), entry.value()).iterator();
    } else if (model.kind() == Kind.LIST) {
      return Lists.iterator(run, value);
    } else if (model.kind() == Kind.MAP) {
      return entries(run, (Map<?, ?>) value).iterator();
    }
    var parts = new ValueList();
    for (Member member : model.members().implicit()) {
      if (Reads.isPart(model, member)) {
        parts.add(Reads.read(run, member, value));
      }
    }
    return parts.iterator();
  }

  /** In order of the keys' text, so that the order of insertion does not count. */
  private static ValueList entries(Run run, Map<?, ?> map) {
    ValueList entries = Lists.values(run, map);
    entries.sort(Comparator.comparing(entry -> keyText(run, entry)));
    return entries;
  }

  private static String keyText(Run run, @Nullable Object entry) {
    run.meter().tick();
    String text = Texts.printed(run, ((MapEntry) requireNonNull(entry)).key());
    return text == null ? "" : text;
  }
}
