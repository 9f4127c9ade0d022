package org.rql4j.spring.sources;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** Hides the fields that Spring and Hibernate add to a class, which lead to their machinery. */
final class GeneratedFields extends TypeAdapter<Object> {
  GeneratedFields() {
    super(Object.class);
  }

  @Override
  public void members(MemberTable<Object> members) {
    members.hideIf((name, type) -> name.startsWith("$$") || name.startsWith("CGLIB$"));
  }
}
