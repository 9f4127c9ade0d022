package org.rql4j.jme;

import java.util.function.Consumer;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** Edits the members of a type whose objects a query cannot build, and does nothing else. */
final class MembersAdapter<T> extends TypeAdapter<T> {
  private final Consumer<MemberTable<T>> edit;

  MembersAdapter(Class<T> type, Consumer<MemberTable<T>> edit) {
    super(type);
    this.edit = edit;
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  @Override
  public void members(MemberTable<T> members) {
    edit.accept(members);
  }
}
