package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Erasure;
import org.rql4j.internal.coerce.Rebuilder;
import org.rql4j.internal.coerce.Writability;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.Setter;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Reads;

/** One member of one class, with what may be done to it. */
final class MemberSlot extends Slot {
  final TypeModel model;
  final Member member;
  final Writability access;
  final Writability contentsAccess;

  /** Whether only the value that is there now can tell what type it takes. */
  final boolean erased;

  /**
   * Whether it changes with a copy of its owner, which is an object and so has no setter for it.
   */
  final boolean rebuildsOwner;

  private final Type type;

  /**
   * @param declared the type that the owner is declared as, which may bind the member's
   * @param held whether something on the path holds the owner, and could take a copy of it
   */
  MemberSlot(Host host, TypeModel model, Member member, Type declared, boolean held) {
    this.model = model;
    this.member = member;
    this.contentsAccess = Writability.ofContents(host, model, member);
    Writability own = Writability.of(host, model, member);
    this.rebuildsOwner = held && own == Writability.NO_SETTER && Rebuilder.canChange(member);
    this.access = rebuildsOwner ? contentsAccess : own;
    this.erased = Erasure.isErased(member, declared);
    this.type = Erasure.memberType(member, declared);
  }

  @Override
  @Nullable Object get(Run run, Object container) throws Throwable {
    return member.readRaw(container);
  }

  @Override
  void put(Run run, Object container, @Nullable Object value) throws Throwable {
    Setter setter = requireNonNull(member.setter());
    Object proxy = run.host().identities().proxyOf(container);
    if (proxy == container || setter.via() instanceof Field) {
      setter.set(container, value);
    } else if (model.type().isInstance(proxy)) {
      setter.set(proxy, value);
    } else {
      Method through = setter.via() instanceof Method method ? Proxies.on(proxy, method) : null;
      (through == null ? setter : new Setter(type, through))
          .set(through == null ? container : proxy, value);
    }
  }

  /** Whether a whole new value can be stored, as opposed to the content of a wrapper. */
  boolean takesValues() {
    return access == Writability.WRITABLE
        && (member.setter() != null || member.has(Member.Trait.COMPONENT) || rebuildsOwner);
  }

  @Override
  Type type() {
    return type;
  }

  @Override
  Object key() {
    return member;
  }

  @Override
  @Nullable Object see(Run run, @Nullable Object container, @Nullable Object raw) {
    return Reads.admit(run, member, container, raw);
  }

  @Override
  boolean hasSecretName(Run run) {
    return member.has(Member.Trait.SECRET_NAME);
  }

  @Override
  @Nullable String refusal(Object container, @Nullable Object value) {
    return member.refusal(container, value);
  }

  @Override
  @Nullable Runnable snapshot(Object container) {
    Function<Object, Runnable> restore = member.restore();
    return restore == null ? null : restore.apply(container);
  }
}
