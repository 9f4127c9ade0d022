package org.rql4j.jvm;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.management.MBeanAttributeInfo;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** Shows an MBean's name and attributes, and the operations that the host has allowed. */
final class MBeanAdapter extends TypeAdapter<MBean> {
  /** The types that an attribute can be written as, by the name that JMX gives them. */
  private static final Map<String, Class<?>> WRITABLE_TYPES =
      Stream.of(
              boolean.class,
              Boolean.class,
              int.class,
              Integer.class,
              long.class,
              Long.class,
              double.class,
              Double.class,
              float.class,
              Float.class,
              short.class,
              Short.class,
              byte.class,
              Byte.class,
              String.class,
              BigDecimal.class,
              String[].class)
          .collect(Collectors.toMap(Class::getName, type -> type));

  private final List<Allowed> writes;
  private final List<Allowed> operations;
  private final OpenValues values;

  /** An attribute or an operation of the MBeans whose names match. */
  record Allowed(ObjectName pattern, String name, List<Class<?>> parameters) {
    boolean covers(MBean bean, String member) {
      return name.equals(member) && pattern.apply(bean.name());
    }

    boolean isCalledLike(Allowed other) {
      return name.equals(other.name) && parameters.size() == other.parameters.size();
    }
  }

  MBeanAdapter(List<Allowed> writes, List<Allowed> operations, OpenValues values) {
    super(MBean.class);
    this.writes = writes;
    this.operations = operations;
    this.values = values;
  }

  @Override
  public void members(MemberTable<MBean> members) {
    members.add("objectName", String.class, bean -> (String) values.plain(bean.name()));
    members.add("domain", String.class, bean -> bean.name().getDomain());
    members
        .addMap(
            "keys",
            String.class,
            bean -> new TreeSet<>(bean.name().getKeyPropertyList().keySet()),
            (bean, key) -> bean.name().getKeyProperty(key))
        .describe("the parts of its name, such as type");
    members.add("attributeNames", View.TEXTS, bean -> List.copyOf(bean.attributes().keySet()));
    members
        .addMap("attributes", Object.class, bean -> bean.attributes().keySet(), this::read)
        .asMembers()
        .entryType(MBeanAdapter::typeOf)
        .require(
            (bean, attribute, value) -> writes.stream().anyMatch(w -> w.covers(bean, attribute)),
            "the host has not allowed writes to this attribute")
        .require(
            (bean, attribute, value) -> typeOf(bean, attribute) != Object.class,
            "this attribute is read-only, or is not a number, boolean or text")
        .setter(MBean::write)
        .restore(MBeanAdapter::snapshot);
    // An attribute's getter is anybody's code, so no search or survey may run it.
    members.identity("objectName").explicitOnly("attributes", "attributeNames");
    operations.forEach(operation -> add(members, operation));
  }

  /** One attribute that fails must not take the others, or the query, with it. */
  private @Nullable Object read(MBean bean, String attribute) {
    try {
      return values.plain(bean.read(attribute));
    } catch (RuntimeException e) {
      String cause = requireNonNullElse(e.getCause(), e).getClass().getSimpleName();
      return new ErrorValue(Code.GETTER_THREW, attribute + " threw " + cause);
    }
  }

  private void add(MemberTable<MBean> members, Allowed operation) {
    MethodSpec<MBean> method =
        members.method(
            operation.name(),
            Object.class,
            (bean, call) ->
                values.plain(bean.invoke(operation.name(), operation.parameters(), call.asList())));
    int position = 0;
    for (Class<?> type : operation.parameters()) {
      method.parameter("p" + ++position, type);
    }
    List<Allowed> alike = operations.stream().filter(operation::isCalledLike).toList();
    method.require(
        (bean, arguments) -> alike.stream().anyMatch(each -> each.covers(bean, operation.name())),
        "the host has not allowed this operation on this MBean");
  }

  private static Class<?> typeOf(MBean bean, String attribute) {
    MBeanAttributeInfo info = bean.attributes().get(attribute);
    return info != null && info.isWritable()
        ? WRITABLE_TYPES.getOrDefault(info.getType(), Object.class)
        : Object.class;
  }

  /** What a query reads may have been redacted, so it is not what to put back. */
  private static Runnable snapshot(MBean bean, String attribute) {
    Object before = bean.read(attribute);
    return () -> bean.write(attribute, before);
  }

  /** Of two modules on one engine, the one that the host has given permissions counts. */
  @Override
  public int priority() {
    return writes.size() + operations.size();
  }

  @Override
  public Nature nature() {
    return Nature.OPAQUE;
  }

  @Override
  public Boolean isAlive(MBean bean) {
    return bean.isRegistered();
  }
}
