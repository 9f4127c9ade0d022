package org.rql4j.internal.type;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberSpec;

/** What the engine's own adapters may ask of a {@link MemberTable}, beyond what a host's may. */
public interface ClassMembers {
  /** Adds a member of a type that is known only at run time. */
  MemberSpec<Object, Object> add(String name, Type type, Function<Object, @Nullable Object> getter);

  /** The field behind each member that has one, by the member's name. */
  Map<String, Field> fields();
}
