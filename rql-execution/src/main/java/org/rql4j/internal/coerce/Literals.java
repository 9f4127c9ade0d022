package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.Setter;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Reads;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Builds a new object, struct or record from an object literal. */
final class Literals {
  private static final String TYPE_KEY = "$type";

  private final Coercion coercion;
  private final Run run;
  private final LiteralTypes types;

  private record Part(String key, Member member, @Nullable Object value) {}

  Literals(Coercion coercion) {
    this.coercion = coercion;
    this.run = coercion.run();
    this.types = new LiteralTypes(coercion);
  }

  /** Whether the value is a literal that builds an object or struct for the target. */
  static boolean builds(Coercion coercion, Object value, TypeModel target) {
    if (target.type() == Object.class) {
      // Any known class would do here, so a request that only reads is kept from choosing one.
      return coercion.isStoring()
          && value instanceof ObjectLiteral literal
          && literal.containsKey(TYPE_KEY);
    }
    Kind kind = coercion.run().kind(value);
    return (kind == Kind.MAP || kind == Kind.ROW)
        && target.kind().isComposite()
        && !target.type().isPrimitive();
  }

  /** The new value; in a probe, null. */
  @Nullable Object build(Object literal, Type type) {
    var fields = new ObjectLiteral();
    for (MapEntry entry : Containers.entriesOf(run, literal)) {
      if (!(entry.key() instanceof String key)) {
        throw coercion.mismatch(literal, type);
      }
      fields.put(key, entry.value());
    }
    TypeModel model = run.models().of(Generics.raw(type));
    if (fields.containsKey(TYPE_KEY)) {
      model = types.subtype(model, fields.remove(TYPE_KEY));
      Coerced.Converted<?> adapted = coercion.askHost(fields, model.type(), model);
      if (adapted != null) {
        return adapted.value();
      }
    }
    types.requireBuildable(model);
    var parts = new ArrayList<Part>();
    for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
      parts.add(new Part(field.getKey(), memberFor(model, field.getKey()), field.getValue()));
    }
    if (!coercion.isProbing()) {
      return model.type().isRecord() ? record(model, type, parts) : filled(model, type, parts);
    }
    for (Part part : parts) {
      convert(part, typeOf(part.member, type));
    }
    return null;
  }

  private Member memberFor(TypeModel model, String key) {
    Member member = model.members().find(key);
    Writability access = member == null ? null : Writability.of(run.host(), model, member);
    if (member == null || access == null) {
      List<String> names = Writability.namesIn(run.host(), model);
      throw new ConversionException(
          model.name()
              + " has no member '"
              + key
              + "'"
              + MessageText.suggestion(key, names)
              + keys(names));
    }
    boolean onlyWay = access == Writability.NO_SETTER || access == Writability.IDENTITY;
    if (onlyWay && member.has(Member.Trait.COMPONENT)) {
      // A record with an id never changes, but a new one has to get its components.
      boolean allowed = run.host().changes().mayWrite(model.type(), member.name());
      access = allowed ? Writability.WRITABLE : Writability.DENIED;
    }
    if (access.code() == Code.PERMISSION_DENIED) {
      throw new RqlException(access.code(), access.about(model, member));
    } else if (access != Writability.WRITABLE) {
      throw new ConversionException(
          access.about(model, member) + keys(Writability.namesIn(run.host(), model)));
    }
    return member;
  }

  private static String keys(List<String> names) {
    return names.isEmpty() ? "" : "; a literal can give " + MessageText.names(names);
  }

  private Object record(TypeModel model, Type type, List<Part> parts) {
    var components = new HashMap<String, @Nullable Object>();
    for (Part part : parts) {
      if (!part.member.has(Member.Trait.COMPONENT)) {
        throw new ConversionException("'" + part.key + "' is not a component of " + model.name());
      }
      components.put(part.member.name(), convert(part, typeOf(part.member, type)));
    }
    Object record = Construction.record(run, model.type(), null, components);
    for (Part part : parts) {
      validate(part, record, components.get(part.member.name()));
    }
    return record;
  }

  private Object filled(TypeModel model, Type type, List<Part> parts) {
    Object made = types.create(model);
    Object outer = coercion.outer();
    coercion.setOuter(model.kind() == Kind.OBJECT ? made : outer);
    try {
      for (Part part : parts) {
        Object value = convert(part, typeOf(part.member, type));
        validate(part, made, value);
        assign(part, made, value);
      }
    } finally {
      coercion.setOuter(outer);
    }
    return made;
  }

  /** A model knows only its class, so the declaration has to say what a {@code Box<T>} holds. */
  private Type typeOf(Member member, Type declared) {
    Type type = Erasure.memberType(member, declared);
    boolean inPlace = member.setter() == null && !member.has(Member.Trait.COMPONENT);
    return inPlace ? Writability.seenAs(run.models(), type) : type;
  }

  private @Nullable Object convert(Part part, Type type) {
    Object value = coercion.part(part.value, type, () -> "." + part.key);
    if (!coercion.isProbing()
        && SecretCheck.isOrHoldsSecret(run, Reads.admit(run, part.member, null, value))) {
      TypeModel owner = run.models().of(part.member.owner());
      throw new RqlException(Code.PERMISSION_DENIED, Writability.SECRET.about(owner, part.member));
    }
    return value;
  }

  private void validate(Part part, Object owner, @Nullable Object value) {
    String reason;
    try {
      reason = part.member.refusal(owner, value);
    } catch (RuntimeException e) {
      throw coercion.threw("its validator", e).inside("." + part.key);
    }
    if (reason != null) {
      throw new ConversionException(MessageText.value(run, part.value) + " is refused: " + reason)
          .inside("." + part.key);
    }
  }

  private void assign(Part part, Object owner, @Nullable Object value) {
    Setter setter = part.member.setter();
    try {
      if (setter != null) {
        setter.set(owner, value);
      } else {
        Object holder = requireNonNull(part.member.readRaw(owner));
        requireNonNull(run.model(holder).wrapper()).store(holder, value);
      }
    } catch (Throwable thrown) {
      throw coercion.threw("its setter", thrown).inside("." + part.key);
    }
  }
}
