package org.rql4j.conformance.graph;

import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** Refines {@link NodeAdapter}, and lets a literal build a {@link Special} for an outer node. */
final class SpecialAdapter extends TypeAdapter<Special> {
  SpecialAdapter() {
    super(Special.class);
  }

  @Override
  public void members(MemberTable<Special> members) {
    members.add("powerLevel", double.class, special -> special.Power / 1000.0);
    members.display("title");
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.INSTANCED;
  }

  @Override
  public Special create(Class<?> type, @Nullable Object outer) {
    var special = new Special();
    special.Enabled = true;
    special.Parent = outer instanceof Node node ? node : null;
    return special;
  }
}
