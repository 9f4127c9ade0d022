package org.rql4j.jme;

import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** Opens some getters of a type for reading, whichever packages the host's policy admits. */
final class ReadOnlyAdapter<T> extends TypeAdapter<T> {
  private final Nature nature;
  private final String description;
  private final String[] names;

  ReadOnlyAdapter(Class<T> type, Nature nature, String description, String... names) {
    super(type);
    this.nature = nature;
    this.description = description;
    this.names = names;
  }

  @Override
  public Nature nature() {
    return nature;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  @Override
  public void members(MemberTable<T> members) {
    members.expose(names).readOnly(names);
  }
}
