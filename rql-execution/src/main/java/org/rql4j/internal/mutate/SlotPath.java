package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Masking;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.SecretNames.Sign;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;

/**
 * A slot, and the way to it from the nearest object. The way is walked anew on each use, so a write
 * never ends up in a list that has since been replaced, and a read-back shows what a query would.
 */
final class SlotPath {
  private static final Object UNREADABLE = new Object();

  final Slot slot;
  private final @Nullable SlotPath parent;
  private final boolean underSecretName;
  private @Nullable Object anchor;

  SlotPath(Object anchor, Slot slot) {
    this.anchor = anchor;
    this.slot = slot;
    this.parent = null;
    this.underSecretName = false;
  }

  SlotPath(Run run, SlotPath parent, Slot slot) {
    this.parent = parent;
    this.slot = slot;
    this.underSecretName = !(slot instanceof MemberSlot) && parent.hasSecretName(run);
  }

  boolean hasSecretName(Run run) {
    return underSecretName || slot.hasSecretName(run);
  }

  Object container(Run run) throws Throwable {
    Object container = parent == null ? anchor : slot.containerIn(run, parent.read(run));
    if (container == null || container == Slot.ABSENT) {
      throw new IllegalStateException("the object that held the value is gone");
    }
    return container;
  }

  @Nullable Object read(Run run) throws Throwable {
    return slot.get(run, container(run));
  }

  /** What a query sees of a value that is held here. */
  @Nullable Object see(Run run, @Nullable Object raw) {
    return see(run, containerOrNull(run), raw);
  }

  /** As {@link #see(Run, Object)}, for one who has the container at hand. */
  @Nullable Object see(Run run, @Nullable Object container, @Nullable Object raw) {
    return masked(run, slot.see(run, container, raw));
  }

  /** What a query sees of a value that the same map holds under another key. */
  @Nullable Object seeBeside(Run run, @Nullable Object key, @Nullable Object raw) {
    return masked(run, Masking.underKey(run, containerOrNull(run), key, run.enter(raw)));
  }

  private @Nullable Object masked(Run run, @Nullable Object seen) {
    return underSecretName ? Masking.under(run, Sign.SECRET, "", null, seen) : seen;
  }

  @Nullable Object containerOrNull(Run run) {
    try {
      return container(run);
    } catch (Throwable gone) {
      return null;
    }
  }

  /** Whether a second read gives another instance, which makes this value a copy or a view. */
  boolean givesAnew(Run run, @Nullable Object raw) throws Throwable {
    if (raw == null || Kind.fixedFor(raw.getClass()) != null || raw instanceof VirtualMap<?>.View) {
      return false;
    }
    Object again = read(run);
    return again != raw && instanceOf(run, again) != instanceOf(run, raw);
  }

  /** A new Optional, proxy or view around the same value is still that value. */
  private static @Nullable Object instanceOf(Run run, @Nullable Object raw) {
    WrapperAdapter<Object> wrapper = raw == null ? null : run.model(raw).wrapper();
    Object value = wrapper != null && wrapper.isMutable() ? raw : run.enter(raw);
    return value == null ? null : Container.identityOf(value);
  }

  /**
   * Whether the way leads through an object that is new on each read, and so is either a facade or
   * a copy. Any other object would be the anchor.
   */
  boolean isInNewObject() {
    return parent != null
        && ((slot instanceof MemberSlot member
                && member.model.kind() == Kind.OBJECT
                && !member.rebuildsOwner)
            || parent.isInNewObject());
  }

  /** The {@link Fingerprint} of what is here now. */
  @Nullable Object fingerprint(Run run) {
    try {
      return fingerprint(run, read(run));
    } catch (Throwable unreadable) {
      return UNREADABLE;
    }
  }

  @Nullable Object fingerprint(Run run, @Nullable Object raw) throws Throwable {
    return Fingerprint.of(run, raw, givesAnew(run, raw));
  }

  /** Moves to the instance that now stands for the object, as after an ORM's session has ended. */
  void follow(Run run) {
    if (parent != null) {
      parent.follow(run);
      return;
    }
    TypeModel model = run.model(requireNonNull(anchor));
    String ref = model.has(Capability.RESOLVE) ? References.of(run, anchor) : "";
    if (ref.startsWith(model.name() + '#')) {
      String id = ref.substring(model.name().length() + 1);
      Object current = run.enter(run.adapters().ask(model, Capability.RESOLVE, model.name(), id));
      anchor = current != null && current.getClass() == model.type() ? current : anchor;
    }
  }

  /** What host code threw here. Its message is left out where it could show a secret. */
  String describe(Run run, Throwable thrown) {
    return hasSecretName(run)
        ? Thrown.name(thrown)
        : Thrown.text(run, thrown, containerOrNull(run));
  }
}
