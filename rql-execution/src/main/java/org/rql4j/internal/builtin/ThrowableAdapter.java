package org.rql4j.internal.builtin;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** Shows an exception's message and cause. The rest of {@link Throwable} stays closed. */
final class ThrowableAdapter extends TypeAdapter<Throwable> {
  private ThrowableAdapter() {
    super(Throwable.class);
  }

  static TypeAdapter<?> create() {
    return new ThrowableAdapter();
  }

  @Override
  public void members(MemberTable<Throwable> members) {
    members.add("message", String.class, Throwable::getMessage);
    members.add("cause", Throwable.class, Throwable::getCause);
  }
}
