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
 * A value on the paths of one {@code set}, while it is planned. Paths that meet share their sites,
 * so that several assignments into one struct add up to one new struct.
 */
final class Site {
  /** Null for an object, handle or map that paths start at. */
  final @Nullable Site parent;

  final @Nullable Location location;
  final @Nullable Object container;
  final @Nullable Object raw;

  /** The value as a query sees it. */
  final @Nullable Object seen;

  /** Whether the container is edited as a copy, and has to be stored back. */
  final boolean inCopy;

  /** Whether a write inside this value has to edit a copy of it; null until that is asked. */
  @Nullable Boolean copied;

  @Nullable Kept kept;
  @Nullable Write write;
  boolean edited;
  boolean assigned;
  @Nullable Object value;

  private @Nullable Site lastChild;
  private @Nullable Site sibling;
  private @Nullable Map<Object, Site> parts;

  Site(Object start) {
    this.parent = null;
    this.location = null;
    this.container = null;
    this.raw = start;
    this.seen = start;
    this.inCopy = false;
    this.copied = false;
  }

  Site(Run run, Site parent, Slot slot, Object container, @Nullable Object raw, boolean inCopy) {
    this.parent = parent;
    this.location =
        parent.location == null
            ? new Location(container, slot)
            : new Location(run, parent.location, slot);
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

  Location location() {
    return requireNonNull(location);
  }

  Slot slot() {
    return location().slot;
  }

  /** The site of the slot inside this value, if a path has been there. */
  @Nullable Site child(Slot slot) {
    if (!(slot instanceof MemberSlot)) {
      return parts == null ? null : parts.get(slot.key());
    }
    Site child = lastChild;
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

  /** Plans a new value, and returns the site at which that is written for real. */
  Site assign(@Nullable Object converted) {
    assigned = true;
    value = converted;
    for (Site child = lastChild; child != null; child = child.sibling) {
      child.edited = false;
    }
    Site site = this;
    while (site.inCopy) {
      site.edited = true;
      site = requireNonNull(site.parent);
    }
    return site;
  }

  /** The children that have to be put into a copy of this value, first one first. */
  List<Site> editedChildren() {
    List<Site> found = List.of();
    for (Site child = lastChild; child != null; child = child.sibling) {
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
  Kept kept(Run run) throws Throwable {
    if (kept == null) {
      kept = Kept.of(run, location(), raw);
    }
    return kept;
  }
}
