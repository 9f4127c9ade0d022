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

/** Makes the sites of one {@code set}, and decides which values are edited live. */
final class Sites {
  private final Run run;
  private final IdentityHashMap<Object, Site> starts;

  Sites(Run run, int targets) {
    this.run = run;
    this.starts = new IdentityHashMap<>(targets);
  }

  Site startAt(Object container) {
    Object identity = Container.identityOf(container);
    Site start = starts.get(identity);
    if (start == null) {
      start = new Site(container);
      starts.put(identity, start);
    }
    return start;
  }

  /** The site that slots inside this one's value hang on. */
  Site open(Site site) throws Throwable {
    Site inner = content(site);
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
  Site openCopy(Site site) {
    site.copied = true;
    return site;
  }

  /** The slot inside the value of a site that has been opened. */
  Site child(Site parent, Slot slot) throws Throwable {
    return child(parent, slot, requireNonNull(parent.seen), requireNonNull(parent.copied));
  }

  private Site child(Site parent, Slot slot, Object container, boolean inCopy) throws Throwable {
    Site known = parent.child(slot);
    return known != null
        ? known
        : new Site(run, parent, slot, container, slot.get(run, container), inCopy);
  }

  /** The content of a wrapper that is changed in place; for any other value, its own site. */
  Site content(Site site) throws Throwable {
    Object raw = site.raw;
    WrapperAdapter<Object> wrapper = raw == null ? null : run.model(raw).wrapper();
    if (raw == null || wrapper == null || !wrapper.isMutable() || site.location == null) {
      return site;
    }
    Type declared = site.slot().type();
    // A setter that takes the content is the way that the owner has provided.
    if (!Generics.raw(declared).isInstance(raw) || site.location.givesAnew(run, raw)) {
      return site;
    }
    Type type = wrapper.contentType(declared == Object.class ? raw.getClass() : declared);
    return child(site, new PartSlots.Content(type, wrapper), raw, false);
  }

  private boolean isCopied(Site site, boolean anew) {
    Object value = requireNonNull(site.seen);
    TypeModel model = run.model(value);
    if (model.kind() == Kind.STRUCT) {
      return !model.isHandle();
    } else if (model.kind() == Kind.OBJECT) {
      // Unless the host says that it is a copy, it may be a new facade for something shared.
      return isInCopyOnRead(site);
    } else if (value instanceof VirtualMap<?>.View) {
      return false;
    }
    boolean inStruct = site.inCopy && run.kind(site.container) == Kind.STRUCT;
    return anew
        || isCopyOnRead(site)
        || CollectionKinds.isUnmodifiable(value)
        || (inStruct && Permissions.canStore(site));
  }

  private static boolean isInCopyOnRead(Site site) {
    return isCopyOnRead(site) || (site.inCopy && isInCopyOnRead(requireNonNull(site.parent)));
  }

  private static boolean isCopyOnRead(Site site) {
    return site.slot() instanceof MemberSlot slot && slot.member.has(Member.Trait.COPY_ON_READ);
  }
}
