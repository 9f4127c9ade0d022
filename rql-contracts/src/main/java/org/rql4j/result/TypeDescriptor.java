package org.rql4j.result;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code describe} and the schema tool say about a type.
 *
 * @param kind {@code object}, {@code struct} or {@code enum}
 * @param literal a JSON Schema of the literals it accepts, as plain maps, lists and scalars
 * @param values an enum's names; empty for other kinds
 * @param methods signatures of its callable methods, each with its description if it has one
 */
public record TypeDescriptor(
    String name,
    @Nullable String base,
    String kind,
    @Nullable String description,
    @Nullable Map<String, ?> literal,
    List<String> values,
    List<MemberDescriptor> members,
    List<String> methods) {

  public TypeDescriptor {
    values = List.copyOf(values);
    members = List.copyOf(members);
    methods = List.copyOf(methods);
  }

  /** One member of a type. */
  public record MemberDescriptor(
      String name,
      String type,
      boolean writable,
      boolean explicitOnly,
      @Nullable String description) {}
}
