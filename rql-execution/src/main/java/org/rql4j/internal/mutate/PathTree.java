package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.IdentityHashMap;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.coerce.CollectionKinds;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;

/** Makes the nodes of one {@code set}, and decides which values are edited live. */
final class PathTree {
  private final Run run;
  private final IdentityHashMap<Object, PathNode> starts;

  PathTree(Run run, int targets) {
    this.run = run;
    this.starts = new IdentityHashMap<>(targets);
  }

  PathNode startAt(Object container) {
    Object identity = Container.identityOf(container);
    PathNode start = starts.get(identity);
    if (start == null) {
      start = new PathNode(container);
      starts.put(identity, start);
    }
    return start;
  }

  /** The node that slots inside this one's value hang on. */
  PathNode open(PathNode node) throws Throwable {
    PathNode inner = content(node);
    if (inner.copied == null) {
      boolean anew = inner.location().givesAnew(run, inner.raw);
      if (run.kind(inner.seen) == Kind.OBJECT && !anew) {
        return startAt(requireNonNull(inner.seen));
      }
      inner.copied = isCopied(inner, anew);
    }
    return inner;
  }

  /** As {@link #open}, for an immutable object whose holder gets a changed copy of it. */
  PathNode openCopy(PathNode node) {
    node.copied = true;
    return node;
  }

  /** The slot inside the value of a node that has been opened. */
  PathNode child(PathNode parent, Slot slot) throws Throwable {
    return child(parent, slot, requireNonNull(parent.seen), requireNonNull(parent.copied));
  }

  private PathNode child(PathNode parent, Slot slot, Object container, boolean inCopy)
      throws Throwable {
    PathNode known = parent.child(slot);
    return known != null
        ? known
        : new PathNode(run, parent, slot, container, slot.get(run, container), inCopy);
  }

  /** The content of a wrapper that is changed in place; for any other value, its own node. */
  PathNode content(PathNode node) throws Throwable {
    Object raw = node.raw;
    WrapperAdapter<Object> wrapper = raw == null ? null : run.model(raw).wrapper();
    if (raw == null || wrapper == null || !wrapper.isMutable() || node.location == null) {
      return node;
    }
    Type declared = node.slot().type();
    // A setter that takes the content is the way that the owner has provided.
    if (!Generics.raw(declared).isInstance(raw) || node.location.givesAnew(run, raw)) {
      return node;
    }
    Type type = wrapper.contentType(declared == Object.class ? raw.getClass() : declared);
    return child(node, new PartSlots.Content(type, wrapper), raw, false);
  }

  private boolean isCopied(PathNode node, boolean anew) {
    Object value = requireNonNull(node.seen);
    TypeModel model = run.model(value);
    if (model.kind() == Kind.STRUCT) {
      return !model.isHandle();
    } else if (model.kind() == Kind.OBJECT) {
      // Unless the host says that it is a copy, it may be a new facade for something shared.
      return isInCopyOnRead(node);
    } else if (value instanceof VirtualMap<?>.View) {
      return false;
    }
    boolean inStruct = node.inCopy && run.kind(node.container) == Kind.STRUCT;
    return anew
        || isCopyOnRead(node)
        || CollectionKinds.isUnmodifiable(value)
        || (inStruct && Permissions.canStore(node));
  }

  private static boolean isInCopyOnRead(PathNode node) {
    return isCopyOnRead(node) || (node.inCopy && isInCopyOnRead(requireNonNull(node.parent)));
  }

  private static boolean isCopyOnRead(PathNode node) {
    return node.slot() instanceof MemberSlot slot && slot.member.has(Member.Trait.COPY_ON_READ);
  }
}
