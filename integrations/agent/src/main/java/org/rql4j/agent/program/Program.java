package org.rql4j.agent.program;

import java.lang.instrument.Instrumentation;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Spliterator;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.agent.link.Folder;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;
import org.rql4j.result.RqlException;

/** The program that the agent runs in, as modules. Use it only during a {@link Command}. */
public final class Program {
  private static final String GUIDE =
      """
      Start from a class of the program. A type is a full name, or a simple one that is unique.

      ```rql
      classes | where not jdk and name contains "order" | select name
      instances("Order") | where status == "STUCK" | first 5 | select *
      statics("Settings") | select *
      ```

      `instances` gives the live objects of a type and its subtypes, and pauses the program to find
      them; `instances("Order", 1000)` takes a sample. `statics`, `ref` and what they lead to need no
      pause. Private fields are members; a getter runs only if you name it. The schema of a type
      lists its methods, but `call` needs the user to have allowed each with `--allow-method`.
      """;

  private final LoadedClasses classes;
  private final Heap heap;
  private final Instances instances;
  private final StaticFields statics;
  private final Libraries libraries;

  /** An item of {@code classes}. */
  private record LoadedClass(
      String name,
      @Nullable String superclass,
      @Nullable String loader,
      @Nullable String module,
      @Nullable String location,
      boolean initialized,
      boolean jdk) {}

  /** Touches nothing of the program yet. The folder takes the heap walker's library. */
  public Program(Instrumentation instrumentation, Folder folder) {
    classes = new LoadedClasses(instrumentation);
    heap = new Heap(classes, folder);
    instances = new Instances(classes, heap);
    statics = new StaticFields(classes);
    libraries = new Libraries(classes, instances);
  }

  /** Whether the program has gained a Spring context, for which {@link #modules} has sources. */
  public boolean findLibraries() {
    return libraries.findContext();
  }

  /** The modules for a new engine. Those of an earlier call are closed. */
  public List<RqlModule> modules() {
    var modules = new ArrayList<RqlModule>();
    modules.add(new Own());
    for (RqlModule module : libraries.link()) {
      modules.add(module.name().equals("jvm.heap") ? new GuardedHeap(module, heap) : module);
    }
    return modules;
  }

  /** The schema of any loaded class, although no source leads to it. */
  public String schema(Engine engine, String name) {
    try {
      Class<?> type = classes.named(name).get(0);
      if (!LoadedClasses.isJdk(type)) {
        // A schema shows the types that the engine has met.
        var unused = engine.coerce("null", type);
        return engine.schema(type.getName()) + StaticFields.outline(type);
      }
    } catch (RqlException unknown) {
      String known = engine.schema(name);
      return known.startsWith("error ") ? "error unknown-type: " + explained(unknown) : known;
    }
    return engine.schema(name);
  }

  static String explained(RqlException refusal) {
    return refusal.diagnostic().message() + " — hint: " + refusal.diagnostic().hint();
  }

  /** Takes back what the modules have hung into the program. */
  public void close() {
    libraries.close();
  }

  /** Called for each class before the engine first reflects on it. */
  private @Nullable TypeAdapter<?> adapterFor(Class<?> type) {
    if (type.isArray()
        || type.isPrimitive()
        || LoadedClasses.isJdk(type)
        || LoadedClasses.isOurs(type)) {
      return null;
    }
    classes.open(type);
    return Throwable.class.isAssignableFrom(type) ? OwnMessages.of(type) : OwnContainers.of(type);
  }

  private List<LoadedClass> listClasses() {
    return classes.all().stream()
        .filter(type -> !type.isHidden())
        .map(this::describe)
        .sorted(Comparator.comparing(LoadedClass::jdk).thenComparing(LoadedClass::name))
        .toList();
  }

  private LoadedClass describe(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return new LoadedClass(
        type.getName(),
        type.getSuperclass() == null ? null : type.getSuperclass().getName(),
        loader == null ? null : loader.getClass().getName(),
        type.getModule().getName(),
        source == null || source.getLocation() == null ? null : source.getLocation().toString(),
        classes.isInitialized(type),
        LoadedClasses.isJdk(type));
  }

  private Object instancesOf(@Nullable String type, @Nullable Integer limit) {
    return Command.current()
        .once(
            "instances " + limit + " " + type,
            () -> instances.of(String.valueOf(type), limit == null ? Integer.MAX_VALUE : limit));
  }

  private Object staticsOf(@Nullable String type) {
    return Command.current().once("statics " + type, () -> statics.of(String.valueOf(type)));
  }

  private final class Own implements RqlModule {
    @Override
    public void configure(ModuleContext context) {
      context
          .addFunction(
              HostFunction.of("instances", call -> instancesOf(call.get("type"), call.get("limit")))
                  .parameter("type", String.class)
                  .optional("limit", Integer.class, null)
                  .describe(
                      "the live objects of a type, such as instances(\"Order\"); it pauses the program"))
          .addFunction(
              HostFunction.of("statics", call -> staticsOf(call.get("type")))
                  .parameter("type", String.class)
                  .describe(
                      "the static fields of a class as one item, such as statics(\"Settings\")"))
          .addSource(
              // A stream, which schemas, hints and the search for a reference do not read.
              Source.of(
                      "classes",
                      () ->
                          StreamSupport.stream(
                              () -> listClasses().spliterator(), Spliterator.ORDERED, false))
                  .listOf(LoadedClass.class)
                  .describe("the loaded classes, the program's first"))
          .addAdapters(Program.this::adapterFor)
          .addAdapter(statics)
          .addAdapter(new Methods())
          .addValidator(Methods::refusal)
          .addGuide("The attached program", GUIDE);
    }

    @Override
    public int order() {
      return 0;
    }

    @Override
    public String name() {
      return "agent";
    }
  }
}
