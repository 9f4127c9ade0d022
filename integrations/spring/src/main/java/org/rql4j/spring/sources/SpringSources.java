package org.rql4j.spring.sources;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.rql4j.access.SecretRule;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.ClassUtils;

/**
 * The source {@code beans}, and the operator's sources whose libraries are present: {@code
 * properties}, {@code caches}, {@code dataSources}, {@code executors}, {@code scheduled}, {@code
 * meters}, {@code mappings} and {@code sessions}. It adds nothing to the context and creates none
 * of the application's beans. Immutable.
 *
 * <pre>{@code
 * Engine.builder().module(SpringSources.of(applicationContext)).build();
 * }</pre>
 */
public final class SpringSources implements RqlModule {
  private static final String GUIDE =
      """
      `beans` holds the application's Spring beans that exist so far. A read looks behind a proxy; a
      write or call goes through it, and so runs in its transaction. Queries see memory, not the
      database: what has not been loaded reads as `error(unsupported)`.

      ```rql
      beans | select name=(spring.beanName($)) $type $ref
      properties | where overrides.any() | select name value source overrides
      caches | select name size hits misses
      dataSources | select name active idle waiting maximumPoolSize
      executors | select name activeCount queued corePoolSize maximumPoolSize
      ```

      A cache has `entries`, and `call evict(key)` removes one. The sizes of a pool can be set.
      """;

  private final ConfigurableApplicationContext application;
  private final List<String> packages;
  private final Set<String> beans;
  private final boolean entityWrites;

  private SpringSources(
      ConfigurableApplicationContext application,
      List<String> packages,
      Set<String> beans,
      boolean entityWrites) {
    this.application = application;
    this.packages = packages;
    this.beans = beans;
    this.entityWrites = entityWrites;
  }

  /**
   * The sources of this context.
   *
   * @throws IllegalArgumentException if it is not a {@link ConfigurableApplicationContext}
   */
  public static SpringSources of(ApplicationContext context) {
    if (!(context instanceof ConfigurableApplicationContext application)) {
      throw new IllegalArgumentException(context.getClass().getName() + " hides its bean factory");
    }
    return new SpringSources(application, List.of(), Set.of(), false);
  }

  /**
   * A copy that treats these packages as the application's own. By default they are those that
   * Spring Boot scans; without Boot, all but Spring's and the JDK's.
   */
  public SpringSources withPackages(Collection<String> packages) {
    return new SpringSources(application, List.copyOf(packages), beans, entityWrites);
  }

  /** A copy that also lists the beans of these names, whoever declares them. */
  public SpringSources withBeans(Collection<String> names) {
    return new SpringSources(application, packages, Set.copyOf(names), entityWrites);
  }

  /** A copy that lets {@code set} change JPA entities, which Hibernate may then save. */
  public SpringSources withEntityWrites(boolean allowed) {
    return new SpringSources(application, packages, beans, allowed);
  }

  @Override
  public void configure(ModuleContext context) {
    SecretRule secrets = context.secrets();
    var singletons = new Singletons(application.getBeanFactory());
    var own = new OwnCode(application.getBeanFactory(), packages);
    var settings = new Settings(application.getEnvironment(), singletons, secrets);
    new Beans(singletons, own, beans, settings).addTo(context);
    new PropertyListing(settings, secrets).addTo(context);
    new CacheListing(singletons, secrets).addTo(context);
    new DataSourceListing(singletons, secrets).addTo(context);
    new ExecutorListing(singletons, application).addTo(context);
    new ScheduledListing(singletons, secrets).addTo(context);
    if (isPresent("io.micrometer.core.instrument.MeterRegistry")) {
      new MeterListing(singletons).addTo(context);
    }
    if (isPresent("org.springframework.web.method.HandlerMethod")) {
      new MappingListing(singletons).addTo(context);
    }
    if (isPresent("org.apache.catalina.Manager")) {
      new SessionListing(application).addTo(context);
    }
    if (!entityWrites) {
      context.addValidator(new EntityGuard());
    }
    context
        .addAdapter(new GeneratedFields())
        .addAdapter(new InjectedSecrets(own, settings))
        .addGuide("Spring", GUIDE);
  }

  @Override
  public String name() {
    return "spring";
  }

  /** Early, so that a module of the application keeps a name such as {@code sessions}. */
  @Override
  public int order() {
    return 50;
  }

  /** Whether the classes of this package can link to an optional library's class. */
  static boolean isPresent(String className) {
    return ClassUtils.isPresent(className, SpringSources.class.getClassLoader());
  }
}
