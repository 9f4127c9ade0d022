package org.rql4j.agent.program;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** Where an exception computes its message or cause itself, only a query that names it asks. */
final class OwnMessages extends TypeAdapter<Object> {
  private final List<String> computed;

  private OwnMessages(Class<Object> type, List<String> computed) {
    super(type);
    this.computed = computed;
  }

  @SuppressWarnings("unchecked") // An adapter is only ever handed instances of its target.
  static @Nullable TypeAdapter<?> of(Class<?> type) {
    var computed = new ArrayList<String>();
    for (Method method : Reflection.methodsOf(type)) {
      switch (method.getName()) {
        case "getMessage" -> computed.add("message");
        case "getCause" -> computed.add("cause");
        default -> {}
      }
    }
    return computed.isEmpty() ? null : new OwnMessages((Class<Object>) type, computed);
  }

  @Override
  public void members(MemberTable<Object> members) {
    members.explicitOnly(computed.toArray(new String[0]));
  }
}
