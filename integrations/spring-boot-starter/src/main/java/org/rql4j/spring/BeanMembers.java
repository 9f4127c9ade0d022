package org.rql4j.spring;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.annotation.RqlHidden;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/**
 * Hides getters without a field, as in a service getOrders() is a query of the database, and names
 * the property that would show what is hidden.
 */
final class BeanMembers extends TypeAdapter<Object> {
  private final RqlProperties properties;
  private final AccessPolicy policy;

  BeanMembers(RqlProperties properties, AccessPolicy policy) {
    super(Object.class);
    this.properties = properties;
    this.policy = policy;
  }

  @Override
  public void members(MemberTable<Object> members) {
    if (!properties.computedGetters()) {
      members.hideExplicitOnly();
    }
  }

  @Override
  public @Nullable String explainMissing(Class<?> type, String member) {
    Field field = ReflectionUtils.findField(type, member);
    Method getter =
        Stream.of("get", "is")
            .map(
                prefix ->
                    ClassUtils.getMethodIfAvailable(
                        type, prefix + StringUtils.capitalize(member), new Class<?>[0]))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (Stream.of(field, getter)
        .anyMatch(
            part ->
                part != null
                    && (part.isAnnotationPresent(RqlHidden.class)
                        || Modifier.isStatic(part.getModifiers())))) {
      return null;
    }
    String start = "'" + member + "' is a ";
    if (field != null
        && !properties.privateFields()
        && policy.admits(field.getDeclaringClass())
        && !Modifier.isPublic(field.getModifiers())) {
      return start
          + "private field of "
          + ClassUtils.getUserClass(type).getSimpleName()
          + "; set rql.private-fields, or give it @RqlInclude";
    } else if (getter != null
        && !properties.computedGetters()
        && policy.admits(getter.getDeclaringClass())
        && !type.isInterface()
        && !Proxy.isProxyClass(type)) {
      return start
          + "getter of "
          + ClassUtils.getUserClass(type).getSimpleName()
          + " that computes; set rql.computed-getters, or give it @RqlInclude";
    }
    return null;
  }
}
