package org.rql4j.jvm;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.management.Attribute;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import javax.management.RuntimeMBeanException;
import org.jspecify.annotations.Nullable;

/** One registered MBean. A failure of the server or the bean is an exception with its reason. */
final class MBean {
  /** These hold whatever the process was started with, under names that need not say "secret". */
  private static final Set<String> START_UP_DATA = Set.of("InputArguments", "SystemProperties");

  /** Reading its attributes starts the flight recorder's machinery. */
  private static final String FLIGHT_RECORDER = "jdk.management.jfr";

  private final MBeanServer server;
  private final ObjectName name;

  MBean(MBeanServer server, ObjectName name) {
    this.server = server;
    this.name = name;
  }

  ObjectName name() {
    return name;
  }

  boolean isRegistered() {
    return server.isRegistered(name);
  }

  /** The attributes that queries may read. */
  Map<String, MBeanAttributeInfo> attributes() {
    var shown = new TreeMap<String, MBeanAttributeInfo>();
    if (!name.getDomain().equals(FLIGHT_RECORDER)) {
      for (MBeanAttributeInfo each : ask(() -> server.getMBeanInfo(name)).getAttributes()) {
        if (each.isReadable() && !START_UP_DATA.contains(each.getName())) {
          shown.put(each.getName(), each);
        }
      }
    }
    return shown;
  }

  @Nullable Object read(String attribute) {
    try {
      return ask(() -> server.getAttribute(name, attribute));
    } catch (UnsupportedOperationException notOnThisJvm) {
      return null;
    }
  }

  void write(String attribute, @Nullable Object value) {
    ask(
        () -> {
          server.setAttribute(name, new Attribute(attribute, value));
          return this;
        });
  }

  @Nullable Object invoke(String operation, List<Class<?>> types, List<@Nullable Object> values) {
    String[] signature = types.stream().map(Class::getName).toArray(String[]::new);
    return ask(() -> server.invoke(name, operation, values.toArray(), signature));
  }

  private static <V> V ask(Request<V> request) {
    try {
      return request.send();
    } catch (RuntimeMBeanException wrapped) {
      throw wrapped.getTargetException();
    } catch (JMException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      throw new IllegalStateException(
          cause.getClass().getSimpleName() + ": " + cause.getMessage(), cause);
    }
  }

  @FunctionalInterface
  private interface Request<V> {
    V send() throws JMException;
  }
}
