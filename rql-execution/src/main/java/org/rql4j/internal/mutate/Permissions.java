package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.internal.coerce.CollectionKinds;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.coerce.Rebuilder;
import org.rql4j.internal.coerce.SecretCheck;
import org.rql4j.internal.coerce.Writability;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Masking;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.SecretNames;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.Code;

/** Decides whether a node may be assigned. */
final class Permissions {
  private final Run run;

  Permissions(Run run) {
    this.run = run;
  }

  /** Whether a new value for the node can be stored, all the way up to a live container. */
  static boolean canStore(PathNode node) {
    return (!(node.slot() instanceof MemberSlot slot) || slot.takesValues())
        && (!node.inCopy || canStore(requireNonNull(node.parent)));
  }

  void check(PathNode leaf) {
    if (leaf.seen == Intake.SECRET || wouldUnmask(leaf)) {
      throw secret();
    }
    PathNode node = leaf;
    checkStore(node, false);
    while (node.inCopy) {
      node = requireNonNull(node.parent);
      checkStore(node, true);
    }
    if (!(node.slot() instanceof MemberSlot)) {
      checkHolder(node);
    }
  }

  /** Whether the node is the name of a pair whose value it keeps masked. */
  private boolean wouldUnmask(PathNode leaf) {
    String label = Masking.nameOf(leaf.seen);
    if (label == null || !run.secrets().signOf(label).isOwn() || leaf.container == null) {
      return false;
    }
    String name =
        leaf.slot() instanceof MemberSlot slot
            ? slot.member.name()
            : Masking.nameOf(leaf.slot().key());
    return name != null
        && SecretNames.isLabel(name)
        && SecretCheck.hasSecretValue(run, leaf.container);
  }

  private void checkStore(PathNode node, boolean storesBack) {
    if (node.slot() instanceof MemberSlot slot && !slot.takesValues()) {
      Writability access =
          slot.access == Writability.WRITABLE ? Writability.NO_SETTER : slot.access;
      throw refusal(
          access, slot, storesBack ? "a write inside it has to store a changed copy, but " : "");
    } else if (node.container instanceof VirtualMap<?>.View view && !view.isWritable()) {
      throw new PlanningError(
          Code.READONLY_MEMBER, "the entries of " + view.member().name() + " are read-only", null);
    }
  }

  /** An element, entry or content is governed by the member that holds its container. */
  private void checkHolder(PathNode part) {
    PathNode holder = part;
    while (holder.location != null && !(holder.slot() instanceof MemberSlot)) {
      holder = requireNonNull(holder.parent);
    }
    if (holder.location == null) {
      checkBareMap(requireNonNull(holder.seen), part);
    } else if (holder.slot() instanceof MemberSlot slot
        && slot.contentsAccess != Writability.WRITABLE) {
      throw refusal(slot.contentsAccess, slot, "");
    }
  }

  /** Nothing tells which member the map came from, so each that the query has read gets a say. */
  private void checkBareMap(Object map, PathNode part) {
    if (part.container == map && CollectionKinds.isUnmodifiable(map)) {
      throw new PlanningError(
          Code.READONLY_MEMBER,
          "the map is unmodifiable",
          "if an object holds it, start there, as in `… | get member | set value = …`");
    }
    for (Member member : run.membersRead()) {
      TypeModel owner = run.models().of(member.owner());
      Writability access =
          mayHoldMaps(member) ? Writability.ofContents(run.host(), owner, member) : null;
      if (access == Writability.MARKED || access == Writability.DENIED) {
        throw new PlanningError(access.code(), access.about(owner, member), null);
      }
    }
    PathNode first = part;
    while (requireNonNull(first.parent).location != null) {
      first = first.parent;
    }
    String key = requireNonNullElse(Texts.printed(run, first.slot().key()), "");
    if (!run.host().changes().mayWrite(Map.class, key)) {
      throw new PlanningError(Code.PERMISSION_DENIED, "the host's policy does not allow it", null);
    }
  }

  private boolean mayHoldMaps(Member member) {
    return Generics.mentioned(member.type()).stream()
        .anyMatch(
            type ->
                type == Object.class
                    || Map.class.isAssignableFrom(type)
                    || run.models().of(type).wrapper() instanceof ContainerAdapter);
  }

  private PlanningError refusal(Writability access, MemberSlot slot, String start) {
    List<String> names = Writability.namesIn(run.host(), slot.model);
    String hint =
        access == Writability.NO_SETTER && start.isEmpty() && Rebuilder.canChange(slot.member)
            ? "it is immutable, so set it through what holds it, which then gets a changed copy: `… | set holder."
                + Unparser.name(slot.member.name())
                + " = …` or `… | set list[0]."
                + Unparser.name(slot.member.name())
                + " = …`"
            : names.isEmpty()
                ? "no member of " + slot.model.name() + " can be set"
                : "members of "
                    + slot.model.name()
                    + " that can be set: "
                    + MessageText.names(names);
    return new PlanningError(access.code(), start + access.about(slot.model, slot.member), hint);
  }

  /** Refuses a new value that would read as masked, or hold something that does. */
  void checkValue(@Nullable Object seen) {
    if (SecretCheck.isOrHoldsSecret(run, seen)) {
      throw secret();
    }
  }

  static PlanningError secret() {
    return new PlanningError(
        Code.PERMISSION_DENIED,
        "a masked secret cannot be set or copied",
        "only the host can reveal it");
  }
}
