package org.rql4j.agent.libraries;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.jvm.Jvm;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.spring.sources.SpringSources;
import org.springframework.context.ApplicationContext;

/** The modules of rql-jvm and rql-spring, in a loader that sees the program's libraries. */
public final class LibraryModules {
  private LibraryModules() {}

  /**
   * Those that this runtime and these libraries allow. The context is Spring's, if there is one.
   */
  public static List<RqlModule> all(@Nullable Object context, boolean logging) {
    var modules = new ArrayList<RqlModule>();
    modules.add(Jvm.auditLog());
    if (context != null) {
      add(modules, "spring", () -> Spring.sourcesOf(context));
    }
    add(modules, "jvm.threads", Jvm::threads);
    add(modules, "jvm.heap", Jvm::heap);
    add(modules, "jvm.profiler", Jvm::profiler);
    if (logging) {
      add(modules, "jvm.loggers", Jvm::loggers);
      add(modules, "jvm.console", Jvm::console);
    }
    add(modules, "jvm.mbeans", Jvm::mbeans);
    add(modules, "jvm.threadPools", Jvm::threadPools);
    return modules;
  }

  private static void add(List<RqlModule> modules, String name, Supplier<RqlModule> maker) {
    try {
      modules.add(maker.get());
    } catch (RuntimeException | LinkageError absentOrTooOld) {
      // The engine reports the modules that fail while they are configured.
      modules.add(new Failed(name, absentOrTooOld));
    }
  }

  private record Failed(String name, Throwable cause) implements RqlModule {
    @Override
    public void configure(ModuleContext context) {
      throw new IllegalStateException(cause);
    }
  }

  /** Apart, so that nothing of Spring's is linked where there is none. */
  private static final class Spring {
    static RqlModule sourcesOf(Object context) {
      return SpringSources.of((ApplicationContext) context);
    }
  }
}
