package org.rql4j.jvm;

import java.util.List;
import java.util.function.Consumer;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;

/**
 * An adapter that lists every member itself, so the type reads the same when the host narrows the
 * policy to its own packages.
 */
final class View<T> extends TypeAdapter<T> {
  static final TypeRef<List<String>> TEXTS = new TypeRef<>() {};

  private final Nature nature;
  private final String description;
  private final Consumer<MemberTable<T>> members;

  private View(Class<T> type, Nature nature, String description, Consumer<MemberTable<T>> members) {
    super(type);
    this.nature = nature;
    this.description = description;
    this.members = members;
  }

  /** For a type with identity. */
  static <T> View<T> object(Class<T> type, String description, Consumer<MemberTable<T>> members) {
    return new View<>(type, Nature.OPAQUE, description, members);
  }

  /** For a plain value. */
  static <T> View<T> struct(Class<T> type, String description, Consumer<MemberTable<T>> members) {
    return new View<>(type, Nature.STRUCT, description, members);
  }

  @Override
  public void members(MemberTable<T> table) {
    if (nature == Nature.STRUCT) {
      table.only();
    }
    members.accept(table);
  }

  @Override
  public Nature nature() {
    return nature;
  }

  @Override
  public String description() {
    return description;
  }
}
