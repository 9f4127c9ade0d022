package org.rql4j.internal.coerce;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.result.Code;

/** Whether {@code set} may assign a member. Schemas, paths and literals all go by this. */
public enum Writability {
  WRITABLE(Code.INTERNAL_ERROR, "can be set"),
  NO_SETTER(Code.READONLY_MEMBER, "has no setter"),
  MARKED(Code.READONLY_MEMBER, "is read-only"),
  IDENTITY(Code.READONLY_MEMBER, "is the identity, which never changes"),
  SECRET(Code.PERMISSION_DENIED, "holds a secret, which cannot be set"),
  DENIED(Code.PERMISSION_DENIED, "may not be written, by the host's policy");

  private final Code code;
  private final String reason;

  Writability(Code code, String reason) {
    this.code = code;
    this.reason = reason;
  }

  /** Whether the member itself can be assigned. */
  public static Writability of(Host host, TypeModel owner, Member member) {
    Writability inside = ofContents(host, owner, member);
    WrapperAdapter<Object> wrapper = wrapperOf(host.models(), member.type());
    boolean reachable =
        member.setter() != null
            || (member.has(Member.Trait.COMPONENT) && owner.kind() == Kind.STRUCT)
            || (wrapper != null && wrapper.isMutable());
    return reachable || (inside != WRITABLE && inside != DENIED) ? inside : NO_SETTER;
  }

  /** Whether the elements, entries or content of the member's value can, which takes no setter. */
  public static Writability ofContents(Host host, TypeModel owner, Member member) {
    if (member.has(Member.Trait.READ_ONLY)) {
      return member == owner.members().identity() ? IDENTITY : MARKED;
    } else if (member.has(Member.Trait.SECRET)
        || (member.has(Member.Trait.SECRET_NAME) && holdsText(host.models(), member.type(), 0))) {
      return SECRET;
    }
    return host.changes().mayWrite(owner.type(), member.name()) ? WRITABLE : DENIED;
  }

  /** The names of the members that can be assigned. */
  public static List<String> namesIn(Host host, TypeModel owner) {
    return owner.members().all().stream()
        .filter(member -> of(host, owner, member) == WRITABLE)
        .map(Member::name)
        .toList();
  }

  /** A wrapper such as {@code Optional<Driver>} reads as its content. */
  public static Type seenAs(TypeModels models, Type declared) {
    WrapperAdapter<Object> wrapper = wrapperOf(models, declared);
    return wrapper == null ? declared : wrapper.contentType(declared);
  }

  private static @Nullable WrapperAdapter<Object> wrapperOf(TypeModels models, Type declared) {
    for (TypeAdapter<Object> adapter : models.rules().adapters().chainFor(Generics.raw(declared))) {
      if (adapter instanceof WrapperAdapter<Object> wrapper) {
        return wrapper;
      }
    }
    return null;
  }

  /** Whether all that the type can hold would be masked under a secret's name. */
  private static boolean holdsText(TypeModels models, Type declared, int depth) {
    Type type = seenAs(models, declared);
    Class<?> raw = Generics.raw(type);
    Kind kind = models.of(raw).kind();
    if (CharSequence.class.isAssignableFrom(raw) || raw == char[].class || raw == byte[].class) {
      return true;
    } else if (!kind.isCollection() || depth > 8) {
      return kind == Kind.SCALAR;
    }
    Type part =
        kind == Kind.MAP ? Generics.argument(type, Map.class, 1) : Generics.elementType(type);
    return holdsText(models, part, depth + 1);
  }

  /** The code of the refusal. */
  public Code code() {
    return code;
  }

  /** Such as {@code Order.total has no setter}. */
  public String about(TypeModel owner, Member member) {
    return owner.name() + "." + member.name() + " " + reason;
  }
}
