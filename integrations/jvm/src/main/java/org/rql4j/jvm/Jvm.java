package org.rql4j.jvm;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import javax.management.MBeanServer;
import org.rql4j.module.RqlModule;

/**
 * The modules that show the JVM itself. {@code ServiceLoader} finds none of them, so a host adds
 * those that it wants.
 *
 * <pre>{@code
 * Engine.builder().module(Jvm.console()).module(Jvm.threads()).module(Jvm.profiler()).build();
 * }</pre>
 */
public final class Jvm {
  private Jvm() {}

  /** Starts to keep the latest 1,000 log entries, for the source {@code console}. */
  public static ConsoleModule console() {
    return console(1_000);
  }

  /** Starts to keep the latest {@code capacity} log entries, for the source {@code console}. */
  public static ConsoleModule console(int capacity) {
    return new ConsoleModule(capacity);
  }

  /** The source {@code loggers}, whose levels can be set. */
  public static RqlModule loggers() {
    return new LoggersModule();
  }

  /** The source {@code threads}, with locks, deadlocks and stacks. */
  public static RqlModule threads() {
    return new ThreadsModule();
  }

  /** Opens the JDK's thread pools wherever a query meets one, and lets it resize them. */
  public static RqlModule threadPools() {
    return new ThreadPoolsModule();
  }

  /** The source {@code profiler}: memory, garbage collection and CPU. */
  public static RqlModule profiler() {
    return new ProfilerModule();
  }

  /** The source {@code heap}: live objects by class. A query that reads it pauses the JVM. */
  public static RqlModule heap() {
    return new HeapModule();
  }

  /** Writes a line for each change to the logger {@code org.rql4j.audit}, whatever its level. */
  public static RqlModule auditLog() {
    return new AuditLog();
  }

  /**
   * The source {@code mbeans} over the platform's MBean server, read-only until you allow writes or
   * operations.
   */
  public static MBeansModule mbeans() {
    return new MBeansModule(ManagementFactory::getPlatformMBeanServer, List.of(), List.of());
  }

  /** The source {@code mbeans} over this server, read-only until you allow writes or operations. */
  public static MBeansModule mbeans(MBeanServer server) {
    return new MBeansModule(() -> server, List.of(), List.of());
  }

  /**
   * The sources {@code tests} and {@code testResults}. It finds the tests in these packages and
   * their subpackages now, and runs none until a query calls {@code run()}.
   *
   * @throws IllegalStateException if the JUnit Platform launcher is not on the class path
   */
  public static RqlModule tests(String firstPackage, String... morePackages) {
    var packages = new ArrayList<>(List.of(morePackages));
    packages.add(firstPackage);
    try {
      return new TestsModule(new TestRunner(packages));
    } catch (NoClassDefFoundError missing) {
      throw new IllegalStateException(
          "the tests source needs org.junit.platform:junit-platform-launcher", missing);
    }
  }
}
