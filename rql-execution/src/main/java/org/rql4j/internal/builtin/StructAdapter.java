package org.rql4j.internal.builtin;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** Opens the harmless getters of an immutable JDK class, and makes it compare by them. */
final class StructAdapter<T> extends TypeAdapter<T> {
  private final String[] names;

  private StructAdapter(Class<T> type, String[] names) {
    super(type);
    this.names = names;
  }

  static TypeAdapter<?> of(Class<?> type, String... names) {
    return new StructAdapter<>(type, names);
  }

  @Override
  public void members(MemberTable<T> members) {
    members.expose(names).implicit(names);
  }

  @Override
  public Nature nature() {
    return Nature.STRUCT;
  }
}
