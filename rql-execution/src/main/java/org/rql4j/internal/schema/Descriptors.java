package org.rql4j.internal.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.coerce.Writability;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.type.Annotations;
import org.rql4j.internal.type.HostMethod;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeNames;
import org.rql4j.internal.value.Enums;
import org.rql4j.result.TypeDescriptor;

/** Builds the descriptor of a type. */
public final class Descriptors {
  private Descriptors() {}

  public static TypeDescriptor of(Host host, TypeModel model) {
    TypeNames names = host.models().names();
    String description = descriptionOf(model);
    Map<String, ?> literal = null;
    for (TypeAdapter<Object> adapter : model.adapters()) {
      literal = literal != null ? literal : adapter.literalSchema();
    }
    if (model.kind() == Kind.ENUM) {
      List<String> values = Enums.names(TypeNames.nearestNamed(model.type()));
      return new TypeDescriptor(
          model.name(), null, "enum", description, literal, values, List.of(), List.of());
    }
    var members = new ArrayList<TypeDescriptor.MemberDescriptor>();
    for (Member member : model.members().all()) {
      members.add(
          new TypeDescriptor.MemberDescriptor(
              member.name(),
              names.of(Writability.seenAs(host.models(), member.type())),
              host.mutations() && Writability.of(host, model, member) == Writability.WRITABLE,
              !member.isImplicit(),
              member.description()));
    }
    Class<?> base = baseOf(model.type());
    return new TypeDescriptor(
        model.name(),
        base == null || model.kind() != Kind.OBJECT ? null : names.of(base),
        model.kind() == Kind.OBJECT || model.kind().isCollection() ? "object" : "struct",
        description,
        literal,
        List.of(),
        members,
        methodsOf(model, names));
  }

  /** The superclass of the class as it was written; null for the root classes. */
  static @Nullable Class<?> baseOf(Class<?> type) {
    Class<?> base = TypeNames.nearestNamed(type).getSuperclass();
    return base == Object.class || base == Record.class || base == Enum.class ? null : base;
  }

  private static @Nullable String descriptionOf(TypeModel model) {
    for (TypeAdapter<Object> adapter : model.adapters()) {
      if (adapter.description() != null) {
        return adapter.description();
      }
    }
    return Annotations.description(model.type());
  }

  private static List<String> methodsOf(TypeModel model, TypeNames names) {
    return model.members().methods().stream()
        .sorted(
            Comparator.comparing(HostMethod::name)
                .thenComparing(method -> method.parameters().size()))
        .map(
            method ->
                method.signature(names)
                    + (method.description() == null ? "" : " — " + method.description()))
        .toList();
  }
}
