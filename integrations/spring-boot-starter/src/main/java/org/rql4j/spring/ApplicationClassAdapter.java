package org.rql4j.spring;

import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.util.ReflectionUtils;

/** What holds for every class of the application. All other adapters refine it. */
final class ApplicationClassAdapter extends TypeAdapter<Object> {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^${}:]++)");

  private final AccessPolicy policy;
  private final boolean computedGetters;
  private final Predicate<String> secretNames;

  ApplicationClassAdapter(
      AccessPolicy policy, boolean computedGetters, Predicate<String> secretNames) {
    super(Object.class);
    this.policy = policy;
    this.computedGetters = computedGetters;
    this.secretNames = secretNames;
  }

  @Override
  public void members(MemberTable<Object> members) {
    if (!computedGetters) {
      // In a service, getOrders() is a database query, and its access checks are in the proxy.
      members.hideExplicitOnly();
    }
    members.hideIf((name, type) -> name.startsWith("$$") || name.startsWith("CGLIB$"));
    if (policy.admits(members.type())) {
      maskInjectedSecrets(members);
    }
  }

  /** A member filled from {@code ${spring.datasource.password}} is a secret under any name. */
  private void maskInjectedSecrets(MemberTable<Object> members) {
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
    if (injected != null
        && members.has(name)
        && PLACEHOLDER
            .matcher(injected.value())
            .results()
            .anyMatch(property -> secretNames.test(property.group(1)))) {
      members.secret(name);
    }
  }
}
