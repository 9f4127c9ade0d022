package org.rql4j.internal.type;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/** Finds the mistakes in how adapters edit one class, and names the adapter that made each. */
final class EditChecks {
  private final Class<?> type;
  private final Adapters adapters;
  private final List<MemberRefiner<?>> edited = new ArrayList<>();
  private String editor = "";
  private @Nullable String firstLiveSetter;

  EditChecks(Class<?> type, Adapters adapters) {
    this.type = type;
    this.adapters = adapters;
  }

  void begin(TypeAdapter<?> adapter) {
    editor = adapter.getClass().getName();
    edited.clear();
  }

  void edited(MemberRefiner<?> edit) {
    edited.add(edit);
  }

  /** Checks what the adapter has left behind. */
  void end(Collection<Member> members) {
    for (MemberRefiner<?> edit : edited) {
      requireFit(edit);
    }
    for (Member member : members) {
      Setter setter = member.setter();
      boolean added = setter != null && setter.via() instanceof BiConsumer;
      if (firstLiveSetter == null && added && !member.has(Member.Trait.SET_ON_COPY)) {
        firstLiveSetter =
            editor + " gives '" + member.name() + "' of " + type.getName() + " a setter";
      }
    }
  }

  /** For a class that has turned out to be a struct, whose setters get a copy. */
  void requireNoLiveSetter() {
    if (firstLiveSetter != null) {
      throw new IllegalArgumentException(
          "adapter "
              + firstLiveSetter
              + ", which would only change a copy of this struct;"
              + " if it stands for shared state, give it the nature HANDLE,"
              + " and if editing the copy is meant, use setterOnCopy");
    }
  }

  RqlException failed(Throwable thrown) {
    return new RqlException(
        Code.INTERNAL_ERROR,
        "adapter %s failed in members of %s: %s".formatted(editor, type.getName(), thrown));
  }

  RqlException unknown(String what, String name, Set<String> existing) {
    return new RqlException(
        Code.INTERNAL_ERROR,
        "adapter %s names the %s '%s', which %s does not have"
            .formatted(editor, what, name, type.getName()),
        Suggestions.didYouMean(name, existing));
  }

  /** A validator of another type than the setter's could only ever throw. */
  private void requireFit(MemberRefiner<?> edit) {
    Setter setter = edit.member().setter();
    if (setter == null) {
      return;
    }
    Class<?> taken = Generics.boxed(Generics.raw(setter.type()));
    Class<?> assumed = Generics.boxed(Generics.raw(edit.valueType()));
    if (!assumed.isAssignableFrom(taken)
        && !taken.isAssignableFrom(assumed)
        && adapters.chainFor(taken).stream().noneMatch(WrapperAdapter.class::isInstance)) {
      throw new RqlException(
          Code.INTERNAL_ERROR,
          "adapter %s edits '%s' of %s as %s, but it takes %s"
              .formatted(
                  editor,
                  edit.member().name(),
                  type.getName(),
                  edit.valueType().getTypeName(),
                  Generics.raw(setter.type()).getTypeName()));
    }
  }
}
