package org.rql4j.internal.type;

import java.lang.reflect.Type;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberSpec;

/** What an adapter holds to refine one member. */
@SuppressWarnings("unchecked") // Values are converted to the member's type before they get here.
record MemberRefiner<V>(Member member, Type valueType) implements MemberSpec<Object, V> {
  @Override
  public MemberSpec<Object, V> describe(String description) {
    member.description = description;
    return this;
  }

  @Override
  public MemberSpec<Object, V> setter(BiConsumer<Object, V> setter) {
    member.setter = new Setter(valueType, setter);
    member.mark(Member.Trait.READ_ONLY, false);
    return this;
  }

  @Override
  public MemberSpec<Object, V> setterOnCopy(BiConsumer<Object, V> setter) {
    member.mark(Member.Trait.SET_ON_COPY, true);
    return setter(setter);
  }

  @Override
  public MemberSpec<Object, V> require(BiPredicate<Object, V> valid, String reason) {
    var test = (BiPredicate<Object, @Nullable Object>) valid;
    member.requirements().add(new Requirement<>(test, reason));
    return this;
  }

  @Override
  public MemberSpec<Object, V> restore(Function<Object, Runnable> snapshot) {
    member.restore = snapshot;
    return this;
  }

  @Override
  public MemberSpec<Object, V> driftsIf(Predicate<Object> drifting) {
    member.drifting = drifting;
    return this;
  }

  @Override
  public MemberSpec<Object, V> loadedIf(Predicate<Object> loaded) {
    member.guardReads(loaded);
    return require((owner, value) -> loaded.test(owner), "it is not loaded");
  }

  @Override
  public MemberSpec<Object, V> owning() {
    member.mark(Member.Trait.REFERENCE, false);
    return this;
  }

  @Override
  public MemberSpec<Object, V> optional() {
    member.mark(Member.Trait.OPTIONAL, true);
    return this;
  }
}
