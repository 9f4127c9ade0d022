package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Masking;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** Reads members, so that nothing a getter throws or a secret holds gets past. */
public final class Reads {
  private Reads() {}

  /** The member's value as a query sees it, or an error value. */
  public static @Nullable Object read(Run run, Member member, Object owner) {
    Object raw;
    try {
      raw = member.readRaw(owner);
    } catch (Throwable thrown) {
      return threw(run, member, owner, thrown);
    }
    return admit(run, member, owner, raw);
  }

  /** As {@link #read}, for what no query asked for: a getter that throws gives null, unreported. */
  public static @Nullable Object quietly(Run run, Member member, Object owner) {
    Object raw;
    try {
      raw = member.readRaw(owner);
    } catch (Throwable thrown) {
      return null;
    }
    return admit(run, member, owner, raw);
  }

  /** What a query sees of a value that the member's getter gave. */
  public static @Nullable Object admit(
      Run run, Member member, @Nullable Object owner, @Nullable Object raw) {
    return member.isPlain() ? run.enter(raw) : masked(run, member, owner, raw);
  }

  private static @Nullable Object masked(
      Run run, Member member, @Nullable Object owner, @Nullable Object raw) {
    if (member.has(Member.Trait.SECRET)) {
      return Intake.SECRET;
    } else if (!member.has(Member.Trait.REVEALED)) {
      return Masking.under(run, member.sign(), member.name(), owner, run.enter(raw));
    }
    Object entered = run.enter(raw);
    boolean releasedText = entered == Intake.SECRET && raw != null && isText(run.kind(raw));
    return releasedText ? raw : entered;
  }

  private static boolean isText(Kind kind) {
    return kind == Kind.STRING || kind == Kind.SCALAR;
  }

  /** The error value for a getter that threw. The first one for each name also warns. */
  public static ErrorValue threw(Run run, Member member, Object owner, Throwable thrown) {
    boolean secret = member.has(Member.Trait.SECRET) || member.has(Member.Trait.SECRET_NAME);
    String cause = secret ? Thrown.name(thrown) : Thrown.text(run, thrown, owner);
    String message =
        run.models().names().of(member.owner()) + "." + member.name() + " threw " + cause;
    if (run.warnings().isFirst(Code.GETTER_THREW, member.name())) {
      run.warnings().add(Code.GETTER_THREW, message, null, null);
    }
    return new ErrorValue(Code.GETTER_THREW, message);
  }

  /**
   * Whether an implicit member makes up a struct's value. One of the struct's own type, such as a
   * vector's {@code normalized}, is derived from it, unless it is a record's component.
   */
  public static boolean isPart(TypeModel struct, Member member) {
    return member.has(Member.Trait.COMPONENT) || Generics.raw(member.type()) != struct.type();
  }
}
