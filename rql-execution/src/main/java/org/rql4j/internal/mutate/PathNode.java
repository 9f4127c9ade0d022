package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Writability;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;

/**
 * A value on the paths of one {@code set}, while it is planned. Paths that meet share their nodes,
 * so that several assignments into one struct add up to one new struct.
 */
final class PathNode {
  /** Null for an object, handle or map that paths start at. */
  final @Nullable PathNode parent;

  final @Nullable SlotPath location;
  final @Nullable Object container;
  final @Nullable Object raw;

  /** The value as a query sees it. */
  final @Nullable Object seen;

  /** Whether the container is edited as a copy, and has to be stored back. */
  final boolean inCopy;

  /** Whether a write inside this value has to edit a copy of it; null until that is asked. */
  @Nullable Boolean copied;

  @Nullable Snapshot snapshot;
  @Nullable Write write;
  boolean edited;
  boolean assigned;
  @Nullable Object value;

  private @Nullable PathNode lastChild;
  private @Nullable PathNode sibling;
  private @Nullable Map<Object, PathNode> parts;

  PathNode(Object start) {
    this.parent = null;
    this.location = null;
    this.container = null;
    this.raw = start;
    this.seen = start;
    this.inCopy = false;
    this.copied = false;
  }

  PathNode(
      Run run, PathNode parent, Slot slot, Object container, @Nullable Object raw, boolean inCopy) {
    this.parent = parent;
    this.location =
        parent.location == null
            ? new SlotPath(container, slot)
            : new SlotPath(run, parent.location, slot);
    this.container = container;
    this.raw = raw;
    this.seen = location.see(run, container, raw);
    this.inCopy = inCopy;
    this.sibling = parent.lastChild;
    parent.lastChild = this;
    if (!(slot instanceof MemberSlot)) {
      parent.parts = parent.parts == null ? new HashMap<>() : parent.parts;
      parent.parts.put(slot.key(), this);
    }
  }

  SlotPath location() {
    return requireNonNull(location);
  }

  Slot slot() {
    return location().slot;
  }

  /** The node of the slot inside this value, if a path has been there. */
  @Nullable PathNode child(Slot slot) {
    if (!(slot instanceof MemberSlot)) {
      return parts == null ? null : parts.get(slot.key());
    }
    PathNode child = lastChild;
    while (child != null && child.slot().key() != slot.key()) {
      child = child.sibling;
    }
    return child;
  }

  /** What is known of the value's type without looking at it. */
  Type declaredType(Run run) {
    if (location == null) {
      return Object.class;
    }
    Type type = slot().type();
    return Generics.raw(type).isInstance(seen) ? type : Writability.seenAs(run.models(), type);
  }

  /** Plans a new value, and returns the node at which that is written for real. */
  PathNode assign(@Nullable Object converted) {
    assigned = true;
    value = converted;
    for (PathNode child = lastChild; child != null; child = child.sibling) {
      child.edited = false;
    }
    PathNode node = this;
    while (node.inCopy) {
      node.edited = true;
      node = requireNonNull(node.parent);
    }
    return node;
  }

  /** The children that have to be put into a copy of this value, first one first. */
  List<PathNode> editedChildren() {
    List<PathNode> found = List.of();
    for (PathNode child = lastChild; child != null; child = child.sibling) {
      if (child.edited) {
        found = found.isEmpty() ? new ArrayList<>() : found;
        found.add(child);
      }
    }
    if (found.size() > 1) {
      Collections.reverse(found);
    }
    return found;
  }

  /** The old value, fit to be put back. */
  Snapshot snapshot(Run run) throws Throwable {
    if (snapshot == null) {
      snapshot = Snapshot.of(run, location(), raw);
    }
    return snapshot;
  }
}
