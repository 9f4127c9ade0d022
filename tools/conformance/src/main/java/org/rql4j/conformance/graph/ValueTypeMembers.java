package org.rql4j.conformance.graph;

import org.rql4j.adapter.MemberSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** The published structs and enums are value types, which cannot be null as Java's can. */
final class ValueTypeMembers extends TypeAdapter<Node> {
  ValueTypeMembers() {
    super(Node.class);
  }

  @Override
  public void members(MemberTable<Node> members) {
    refuseNull(members.edit("Pos", Vec2.class));
    refuseNull(members.edit("Kind", Node.NodeKind.class));
    if (members.type() == Special.class) {
      refuseNull(members.edit("Align", Align.class));
    }
  }

  private static <V> void refuseNull(MemberSpec<Node, V> member) {
    member.require((node, value) -> value != null, "a value type cannot be null");
  }
}
