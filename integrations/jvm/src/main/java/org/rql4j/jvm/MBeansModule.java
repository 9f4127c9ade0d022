package org.rql4j.jvm;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.management.MBeanServer;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;
import org.rql4j.jvm.MBeanAdapter.Allowed;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/**
 * The source {@code mbeans}. Attributes can be read, apart from the JVM's system properties and
 * arguments. No attribute is written and no operation runs unless it is allowed here. Immutable.
 */
public final class MBeansModule implements RqlModule {
  private static final String GUIDE =
      """
      `mbeans` lists the JMX beans. `attributeNames` says what one has, and each attribute is a
      member that is read only when named. Writes and operations work where the host has allowed them.

      ```rql
      mbeans | where domain == "java.lang" | select objectName attributeNames
      mbeans | where keys.type == "Memory" | select HeapMemoryUsage.used
      ```
      """;

  /** Asked only by a query, as making the platform's server takes time. */
  private final Supplier<MBeanServer> server;

  private final List<Allowed> writes;
  private final List<Allowed> operations;

  /** One object for each name, so that it is the same target in every request. */
  private final Map<ObjectName, MBean> known = new ConcurrentHashMap<>();

  MBeansModule(Supplier<MBeanServer> server, List<Allowed> writes, List<Allowed> operations) {
    this.server = server;
    this.writes = writes;
    this.operations = operations;
  }

  /**
   * A copy that lets {@code set} write one attribute.
   *
   * @param objectName the MBean's name, or a pattern such as {@code com.example:type=Cache,*}
   */
  public MBeansModule allowWrite(String objectName, String attribute) {
    var allowed = new Allowed(pattern(objectName), attribute, List.of());
    return new MBeansModule(server, with(writes, allowed), operations);
  }

  /**
   * A copy that lets {@code call} run one operation.
   *
   * @param objectName the MBean's name, or a pattern such as {@code com.example:type=Cache,*}
   */
  public MBeansModule allowOperation(
      String objectName, String operation, Class<?>... parameterTypes) {
    var allowed = new Allowed(pattern(objectName), operation, List.of(parameterTypes));
    for (Allowed other : operations) {
      if (other.isCalledLike(allowed) && !other.parameters().equals(allowed.parameters())) {
        throw new IllegalArgumentException(
            operation + " is already allowed with the parameter types " + other.parameters());
      }
    }
    return new MBeansModule(server, writes, with(operations, allowed));
  }

  @Override
  public void configure(ModuleContext context) {
    var values = new OpenValues(context.secrets());
    context
        .addSource(Source.of("mbeans", this::beans).listOf(MBean.class).describe("the JMX beans"))
        .addAdapter(new MBeanAdapter(writes, operations, values))
        .addGuide("MBeans", GUIDE);
  }

  @Override
  public String name() {
    return "jvm.mbeans";
  }

  private List<MBean> beans() {
    Set<ObjectName> names = server.get().queryNames(null, null);
    known.keySet().retainAll(names);
    return names.stream()
        .sorted()
        .map(name -> known.computeIfAbsent(name, absent -> new MBean(server.get(), name)))
        .toList();
  }

  private static ObjectName pattern(String text) {
    try {
      return new ObjectName(text);
    } catch (MalformedObjectNameException e) {
      throw new IllegalArgumentException(
          "'" + text + "' is not an MBean name: " + e.getMessage(), e);
    }
  }

  private static List<Allowed> with(List<Allowed> list, Allowed more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }
}
