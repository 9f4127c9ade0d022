package org.rql4j.spring.sources;

import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.util.ReflectionUtils;

/** A member filled from {@code ${spring.datasource.password}} is a secret under any name. */
final class InjectedSecrets extends TypeAdapter<Object> {
  private final OwnCode own;
  private final Settings settings;

  InjectedSecrets(OwnCode own, Settings settings) {
    super(Object.class);
    this.own = own;
    this.settings = settings;
  }

  @Override
  public void members(MemberTable<Object> members) {
    if (own.has(members.type())) {
      maskInjected(members);
    }
  }

  private void maskInjected(MemberTable<Object> members) {
    Class<?> type = members.type();
    ReflectionUtils.doWithFields(
        type, field -> mask(members, field.getName(), field.getAnnotation(Value.class)));
    var injectors = new ArrayList<Executable>(List.of(type.getMethods()));
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      injectors.addAll(List.of(each.getDeclaredConstructors()));
    }
    for (Executable injector : injectors) {
      for (Parameter parameter : injector.getParameters()) {
        mask(members, parameter.getName(), parameter.getAnnotation(Value.class));
        mask(members, parameter.getName(), injector.getAnnotation(Value.class));
      }
    }
  }

  private void mask(MemberTable<Object> members, String name, @Nullable Value injected) {
    if (injected != null && members.has(name) && settings.refersToSecret(injected.value())) {
      members.secret(name);
    }
  }
}
